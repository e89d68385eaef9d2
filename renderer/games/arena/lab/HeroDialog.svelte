<script lang="ts">
  import type { Hero, Slot, Team } from '../../../../core/battle/hero.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import HeroChooser from '../pick/HeroChooser.svelte';
  import { ORDINALS, type CardMarks } from '../pick/offer.ts';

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
    return { badge: ORDINALS[team.indexOf(hero)], chosen: hero === team[slot] };
  }
</script>

<Dialog
  title="{side === 'a' ? 'Your' : 'The enemy’s'} {ORDINALS[slot]} hero"
  description="If you choose one of its teammates, the two trade places."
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
