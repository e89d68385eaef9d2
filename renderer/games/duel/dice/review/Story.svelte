<script lang="ts">
  import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
  import { chanceFor, type DiceReview } from '../../../../../core/games/duel/dice/review.ts';
  import { itemAt } from '../../../../../core/shared/lists.ts';
  import type { Side } from '../../../../../core/shared/sides.ts';
  import ChanceChart from '../../../../review/ChanceChart.svelte';
  import { formatShare } from '../../../../ui/format.ts';
  import { t } from '../../../../ui/text.ts';
  import Tooltip from '../../../../ui/Tooltip.svelte';
  import { LOOKS } from '../../looks.ts';
  import { lessonFor, rounded } from './split.ts';

  /** One side's chance turn by turn, and its result as a sum of choices and dice. */
  interface Props {
    fight: DiceFight;
    review: DiceReview;
    side: Side;
    /** A place in the review's turns. */
    selected?: number;
    /** Given by the Review, which has the lesson at its top. */
    onselect?: (index: number) => void;
  }

  const { fight, review, side, selected, onselect }: Props = $props();
  const { names, kinds } = $derived(fight.latest);
  const split = $derived(rounded(review.splits[side]));
  /** Before the coin, then two for each turn: after its roll, and after its placing. */
  const points = $derived([
    { chance: split.opening },
    ...review.turns.flatMap(({ position: { mover }, options, played, grade }) => [
      { chance: chanceFor(side, mover, itemAt(options, 0).chance).value },
      {
        chance: chanceFor(side, mover, played.chance).value,
        grade: mover === side ? grade : undefined,
      },
    ]),
  ]);
  const TERMS = ['opening', 'choices', 'foeChoices', 'dice', 'result'] as const;

  function figure(term: (typeof TERMS)[number]): string {
    const share = formatShare(Math.abs(split[term]));
    if (term === 'opening') return share;
    if (term === 'result') return `= ${share}`;
    return `${split[term] < 0 || term === 'choices' ? '−' : '+'} ${share}`;
  }
</script>

<div class="story">
  <div class="chart">
    <ChanceChart
      label={t('dice.review.chart', {
        name: names[side],
        chances: points
          .filter((_, index) => index % 2 === 0)
          .map(({ chance }) => formatShare(chance)),
      })}
      {points}
      color={LOOKS[kinds[side]].color}
      selected={selected === undefined ? undefined : selected * 2 + 2}
      onselect={onselect && ((index) => onselect(Math.max(0, Math.ceil(index / 2) - 1)))}
    />
  </div>
  <dl>
    {#each TERMS as term (term)}
      {const changes = term !== 'opening' && term !== 'result'}
      <div>
        <dt class="soft">{t(`dice.split.${term}`)}</dt>
        <dd class={['display', changes && { good: split[term] > 0, bad: split[term] < 0 }]}>
          <Tooltip tip={t(`dice.split.${term}.tip`)}>{figure(term)}</Tooltip>
        </dd>
      </div>
    {/each}
  </dl>
  {#if !onselect}<p class="gold">{lessonFor(fight, review, side)}</p>{/if}
</div>

<style>
  .story {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--s1);
    min-height: 0;
    text-align: center;
  }

  dl {
    display: flex;
    gap: 2px;
    margin-top: var(--s1);
    line-height: 1.2;
  }

  dl div {
    display: grid;
    flex: auto;
    align-content: end;
    padding: var(--s1);
    background: #0e080780;
  }

  dd {
    font-size: var(--fs-name);
    white-space: nowrap;
  }

  p {
    font-weight: 650;
  }
</style>
