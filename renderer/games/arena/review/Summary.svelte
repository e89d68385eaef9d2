<script lang="ts">
  import { weighLuck } from '../../../../core/games/arena/coach/luck.ts';
  import { judgeDraft, judgePick, meetThreat } from '../../../../core/games/arena/coach/verdict.ts';
  import type { MatchSetup } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import JobProgress from '../../../analysis/JobProgress.svelte';
  import Lead from '../../../review/Lead.svelte';
  import Button from '../../../ui/Button.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName, shortName } from '../names.ts';
  import type { Analysis } from './analysis.svelte.ts';
  import Approximate from './Approximate.svelte';
  import { leadSentence } from './lead.ts';

  /** The review's first sentence, with the team that it warns of, or how far the work has come. */
  interface Props {
    record: MatchRecord;
    analysis: Analysis;
    side: Side;
    onplay: (setup: MatchSetup) => void;
  }

  const { record, analysis, side, onplay }: Props = $props();
  const { setup, draft } = $derived(record);
  const { picks, steps, progress, rosterMissing, stopped } = $derived(analysis);
  const verdict = $derived.by(() => {
    if (picks) return judgePick(setup, side, picks[side]);
    return draft && (steps || rosterMissing) ? judgeDraft(setup, side, steps) : undefined;
  });
  const sentence = $derived(
    leadSentence(
      shortName(playerName(record.players[side])),
      weighLuck(setup, side).result,
      verdict ?? (rosterMissing ? 'no-roster' : stopped ? 'stopped' : 'waiting'),
    ),
  );
  const threat = $derived(verdict && 'threat' in verdict ? verdict.threat : undefined);
  const estimated = $derived(picks?.[side].exact === false || steps?.some(({ exact }) => !exact));
</script>

<Lead {sentence}>
  {#if progress !== undefined}
    <div class="progress">
      <JobProgress
        label={t('coach.running')}
        fraction={progress}
        oncancel={() => analysis.cancel()}
      />
    </div>
  {:else if stopped}
    <Button size="small" autofocus onclick={() => analysis.resume()}>{t('coach.resume')}</Button>
  {:else}
    {#if estimated}<Approximate reason={t('coach.lead.doubt')} />{/if}
    {#if threat}
      <div class="threat">
        {#each threat as hero (hero.name)}<HeroPortrait {hero} />{/each}
      </div>
      <KeyedButton
        key="w"
        size="small"
        label={t('coach.lead.watch')}
        onclick={() => onplay(meetThreat(setup, side, threat))}
      />
    {/if}
  {/if}
</Lead>

<style>
  .progress {
    width: 20rem;
  }
  .threat {
    display: flex;
    gap: var(--s1);
  }
  @container app (max-height: 45rem) or (max-width: 75rem) {
    .threat {
      display: none;
    }
  }
</style>
