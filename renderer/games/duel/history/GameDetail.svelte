<script lang="ts">
  import { VList } from 'virtua/svelte';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { pressableRows } from '../../../ui/virtual-list.ts';
  import Standee from '../Standee.svelte';
  import { titleOf } from '../words.ts';
  import FightRow from './FightRow.svelte';
  import type { FightLine, GameLine } from './lines.ts';

  interface Props {
    /** Tells one game from another. */
    id: string;
    game: GameLine;
    /** What it was played under, and whether it counts as a best. */
    terms: string;
    fights: readonly FightLine[];
    /** With the number of one fight, or without for all. */
    onreplay: (fight?: number) => void;
  }

  const { id, game, terms, fights, onreplay }: Props = $props();
  const { champion, streak, player } = $derived(game);
</script>

<Panel>
  <div class="top">
    <Standee kind={champion.kind} />
    <div>
      <h2 class="truncate" title={titleOf(champion)}>{titleOf(champion)}</h2>
      <p class="truncate">{t('duel.history.run', { streak, player })}</p>
      <p class="soft">{terms}</p>
    </div>
    <Button variant="primary" onclick={() => onreplay()}>{t('duel.history.replay')}</Button>
  </div>
  <Heading level={3} text={t('duel.history.fights', { count: fights.length })} />
  <div class="fights">
    {#key id}
      <VList data={fights} itemProps={pressableRows}>
        {#snippet children(fight)}
          <FightRow {fight} onreplay={() => onreplay(fight.number)} />
        {/snippet}
      </VList>
    {/key}
  </div>
</Panel>

<style>
  .top {
    display: grid;
    grid-template: minmax(6rem, auto) / 6rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--s4);
  }

  h2 {
    font-size: var(--fs-head);
    line-height: 1.3;
  }

  .fights {
    flex: 1;
    contain: size;
  }
</style>
