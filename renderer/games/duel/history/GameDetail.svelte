<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { replayDuel } from '../../../../core/games/duel/record.ts';
  import type { DuelSummary } from '../../../../core/games/duel/summary.ts';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Standee from '../Standee.svelte';
  import { describeSettings } from '../words.ts';
  import FightRow from './FightRow.svelte';

  interface Props {
    game: DuelSummary;
    onreplay: (fights: readonly Fight[]) => void;
  }

  const { game, onreplay }: Props = $props();
  const { record, longest, counts } = $derived(game);
  const fights = $derived(replayDuel(record));
</script>

<Panel>
  <div class="top">
    <Standee kind={longest.by.kind} />
    <div>
      <h2 class="truncate" title={longest.by.title}>{longest.by.title}</h2>
      <p class="truncate">Won {longest.streak} in a row for {record.player}</p>
      <p class="soft">
        {describeSettings(record.settings)}{counts ? '' : ' · not counted as a best'}
      </p>
    </div>
    <Button
      variant="primary"
      onclick={() => {
        onreplay(fights);
      }}
    >
      Replay
    </Button>
  </div>
  <Heading level={3} text={formatCount(fights.length, 'fight')} />
  <div class="fights">
    {#key record.seed}
      <VList data={fights}>
        {#snippet children(fight)}
          <FightRow
            {fight}
            onreplay={() => {
              onreplay([fight]);
            }}
          />
        {/snippet}
      </VList>
    {/key}
  </div>
</Panel>

<style>
  .top {
    display: grid;
    grid-template: 6rem / 6rem minmax(0, 1fr) auto;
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
