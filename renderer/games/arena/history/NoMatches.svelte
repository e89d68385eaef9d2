<script lang="ts">
  import hourglass from 'game-icon:sands-of-time';
  import scroll from 'game-icon:scroll-unfurled';
  import spyglass from 'game-icon:spyglass';
  import { formatLogTime } from '../../../../core/history/log-time.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { say } from '../../../ui/text.ts';
  import type { MatchList } from './match-list.svelte.ts';

  interface Props {
    list: MatchList;
    onclear: () => void;
  }

  const { list, onclear }: Props = $props();
  const { page } = $derived(list);
</script>

{#if !page}
  <EmptyState figure={scroll} title="Unrolling the scroll" text="Reading Log.txt…" />
{:else if page.refusal}
  <EmptyState
    figure={scroll}
    title="The matches cannot be listed"
    text="{say(page.refusal)} Move it out of the data folder to start a new one."
  />
{:else if page.total === 0}
  <EmptyState
    figure={scroll}
    title="No matches yet"
    text="Play a match in the Arena, and it appears here with its replay."
  />
{:else if page.nearest}
  {const time = $derived(formatLogTime(page.nearest))}
  {const { a, b } = $derived(page.nearest.players)}
  <EmptyState
    figure={hourglass}
    title="No match at that time"
    text="The nearest is {a} against {b}."
  >
    <Button variant="primary" data-nearest onclick={() => list.narrow({ time })}>
      Go to {time}
    </Button>
    <Button onclick={onclear}>Show all</Button>
  </EmptyState>
{:else}
  <EmptyState
    figure={spyglass}
    title="No such match"
    text="Try another player, hero or result, or show them all."
  >
    <Button onclick={onclear}>Show all</Button>
  </EmptyState>
{/if}
