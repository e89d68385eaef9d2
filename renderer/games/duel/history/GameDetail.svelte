<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { fightsOf, longestStreakOf, type ListedDuel } from '../../../../core/games/duel/run.ts';
  import { isDefault } from '../../../../core/games/duel/settings.ts';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Standee from '../Standee.svelte';
  import { describeSettings } from '../words.ts';
  import FightRow from './FightRow.svelte';

  interface Props {
    game: ListedDuel;
    /** With the number of one fight, or without for all. */
    onreplay: (fight?: number) => void;
  }

  const { game, onreplay }: Props = $props();
  const { run } = $derived(game);
  const longest = $derived(longestStreakOf(game));
  const counts = $derived(isDefault(run.setup.settings));
  const fights = $derived(fightsOf(run));
</script>

<Panel>
  <div class="top">
    <Standee kind={longest.champion.kind} />
    <div>
      <h2 class="truncate" title={longest.champion.title}>{longest.champion.title}</h2>
      <p class="truncate">Won {longest.streak} in a row for {run.player}</p>
      <p class="soft">
        {describeSettings(run.setup.settings)}{counts ? '' : ' · not counted as a best'}
      </p>
    </div>
    <Button
      variant="primary"
      onclick={() => {
        onreplay();
      }}
    >
      Replay
    </Button>
  </div>
  <Heading level={3} text={formatCount(fights.length, 'fight')} />
  <div class="fights">
    {#key run.id}
      <VList data={fights}>
        {#snippet children(fight)}
          <FightRow
            {fight}
            onreplay={() => {
              onreplay(fight.number);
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
