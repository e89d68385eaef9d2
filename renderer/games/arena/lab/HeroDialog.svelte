<script lang="ts">
  import type { Hero, Slot, Team } from '../../../../core/battle/hero.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { type CardMarks, placeName } from '../../../battle/lineup/marks.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { t } from '../../../ui/text.ts';
  import HeroChooser from '../pick/HeroChooser.svelte';

  interface Props {
    heroes: readonly Hero[];
    team: Team;
    side: Side;
    slot: Slot;
    onchoose: (hero: Hero) => void;
    onclose: () => void;
  }

  const { heroes, team, side, slot, onchoose, onclose }: Props = $props();

  function marksOf(hero: Hero): CardMarks {
    return {
      badge: team.includes(hero) ? placeName(team.indexOf(hero)) : undefined,
      chosen: hero === team[slot],
    };
  }
</script>

<Dialog
  title={t(`lab.change.${side}`, { place: slot + 1 })}
  description={t('lab.change.text')}
  width="56rem"
  {onclose}
>
  <div class="room"><HeroChooser {heroes} {marksOf} {onchoose} /></div>
</Dialog>

<style>
  .room {
    display: flex;
    height: 27.5rem;
    padding: var(--s3) var(--s1) 0;
  }
</style>
