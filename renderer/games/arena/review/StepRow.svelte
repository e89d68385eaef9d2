<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Graded } from '../../../../core/games/arena/coach/grades.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { GRADE_ART } from '../../../review/grade-art.ts';
  import GradeSeal from '../../../review/GradeSeal.svelte';
  import { explainLoss, withScoreMeaning } from './wording.ts';

  /** One choice of a Draft, with its grade once that is known. */
  interface Props {
    player: string;
    action: 'ban' | 'pick' | 'order';
    choice: string;
    /** Made by the side under review. */
    own: boolean;
    graded: (Graded & { readonly exact: boolean }) | undefined;
    /** What best play would have chosen. */
    better: string | undefined;
    /** Its picture. */
    children: Snippet;
  }

  const { player, action, choice, own, graded, better, children }: Props = $props();
  const advised = $derived(graded !== undefined && graded.lost > 0);
</script>

<li class={{ own }}>
  {@render children()}
  <div class="choice">
    <p
      class={['soft', advised ? 'deed' : 'two-lines']}
      title={t(`coach.step.${action}`, { player, choice })}
    >
      <Sentence key={`coach.step.${action}`} params={{ player, choice }}>
        {#snippet who(text)}<span class="player truncate">{text}</span>{/snippet}
        {#snippet b(text)}<b class={{ truncate: advised }}>{text}</b>{/snippet}
      </Sentence>
    </p>
    {#if advised}
      {const advice = $derived(t('coach.step.better', { choice: better ?? '' }))}
      <p class="gold truncate" title={advice}>{advice}</p>
    {/if}
  </div>
  {#if graded}
    {const { grade, exact } = $derived(graded)}
    <Tooltip
      tip="{exact ? '' : `${t('coach.step.approximate')} `}{withScoreMeaning(
        explainLoss(graded, better),
      )}"
    >
      <span class="mark">
        <b style:color={GRADE_ART[grade].color}>{exact ? '' : '≈ '}{t(`review.grade.${grade}`)}</b>
        <GradeSeal {grade} size="1.5rem" />
      </span>
    </Tooltip>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--s2);
    padding-inline: var(--s1) var(--s2);
    border-left: 0.1875rem solid transparent;
    border-radius: var(--r-chip);
    background: #0e080780;
    line-height: 1.2;
  }
  .own {
    border-color: var(--gold);
    background: var(--lacquer-hi);
  }
  .deed {
    display: flex;
    gap: 0.28em;
    white-space: nowrap;
  }
  /* The hero matters more than the player, whose rows are told apart by their edge too. */
  .player {
    flex: 1 0 3.5em;
    max-width: max-content;
  }
  .two-lines .player {
    display: inline-block;
    max-width: 45%;
    vertical-align: bottom;
  }
  .choice b {
    color: var(--text);
  }

  .mark {
    display: flex;
    align-items: center;
    gap: var(--s2);
    text-align: right;
    white-space: nowrap;
  }
</style>
