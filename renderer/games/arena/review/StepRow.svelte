<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Graded } from '../../../../core/games/arena/coach/grades.ts';
  import { formatNumber } from '../../../../core/shared/numbers.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { GRADE_ART } from './grade-art.ts';
  import GradeSeal from './GradeSeal.svelte';
  import { explainLoss, SCORE_MEANING } from './wording.ts';

  /** One choice of a Draft, with its grade once that is known. */
  interface Props {
    player: string;
    verb: string;
    choice: string;
    /** Made by the side under review. */
    own: boolean;
    graded: (Graded & { readonly exact: boolean }) | undefined;
    /** What best play would have chosen. */
    better: string | undefined;
    /** Its picture. */
    children: Snippet;
  }

  const { player, verb, choice, own, graded, better, children }: Props = $props();
  const advised = $derived(graded !== undefined && graded.lost > 0);
</script>

<li class={{ own }}>
  {@render children()}
  <div class="choice">
    <p class={advised ? 'deed' : 'two-lines'} title="{player} {verb} {choice}">
      <span class="player soft truncate">{player}</span>
      <span class="soft">{verb}</span>
      <b class={{ truncate: advised }}>{choice}</b>
    </p>
    {#if advised}
      <p class="gold truncate" title={better}>Better: {better}</p>
    {/if}
  </div>
  {#if graded}
    {const { grade, lost, exact } = $derived(graded)}
    <Tooltip tip="{exact ? '' : 'Approximate. '}{explainLoss(graded, better)} {SCORE_MEANING}">
      <span class="mark">
        <span>
          <b style:color={GRADE_ART[grade].color}>{exact ? '' : '≈ '}{grade}</b>
          {#if lost > 0}<br /><span class="soft">{formatNumber(lost)} lost</span>{/if}
        </span>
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
  .mark {
    display: flex;
    align-items: center;
    gap: var(--s2);
    text-align: right;
    white-space: nowrap;
  }
</style>
