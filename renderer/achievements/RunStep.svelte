<script lang="ts">
  import { stepAfterRun } from '../../core/progress/next-step.ts';
  import { awards } from '../shell/awards.svelte.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { t } from '../ui/text.ts';
  import NextStep from './NextStep.svelte';
  import { GAME_FIGURES } from './step-figures.ts';

  /** Leads from a run's result to the game that builds on it. */
  interface Props {
    game: string;
    outcome: string | null;
  }

  const { game, outcome }: Props = $props();
  const step = $derived(awards.own && stepAfterRun(game, outcome, awards.own));
</script>

{#if step}
  {const screen = $derived(step)}
  <NextStep figure={GAME_FIGURES[step]} title={t(`next.${step}`)} onclick={() => go({ screen })} />
{/if}
