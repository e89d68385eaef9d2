<script lang="ts">
  import { onMount } from 'svelte';
  import { storyOf } from '../../../../core/games/survival/replay.ts';
  import { dayOf, type WinterReview } from '../../../../core/games/survival/winter/review.ts';
  import type { ListedWinter } from '../../../../core/games/survival/winter/run.ts';
  import { CHANCE_GRADES } from '../../../../core/shared/grades.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import ChanceChart from '../../../review/ChanceChart.svelte';
  import GradeBands from '../../../review/GradeBands.svelte';
  import Lead from '../../../review/Lead.svelte';
  import { formatShare } from '../../../ui/format.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import type { Adviser } from '../adviser/adviser.ts';
  import { verdictOf } from '../story/chapter-text.ts';
  import { titleOf, formatOdds } from '../words.ts';
  import ChoiceDetail from './ChoiceDetail.svelte';
  import ChoiceList from './ChoiceList.svelte';

  interface Props {
    run: ListedWinter['run'];
    adviser: Adviser;
    onback: () => void;
  }

  const { run, adviser, onback }: Props = $props();
  const story = $derived(storyOf(run));
  const won = $derived(story.outcome === 'won');
  let review = $state.raw<WinterReview>();
  let selected = $state(0);
  const choices = $derived(review?.choices ?? []);
  const worst = $derived(choices.toSorted((one, other) => other.lost - one.lost)[0]);
  const sentence = $derived(
    worst && worst.lost > 0
      ? t(won ? 'winter.review.won' : 'winter.review.lost', { day: dayOf(worst) })
      : t(won ? 'winter.review.flawless' : 'winter.review.luck-alone'),
  );

  /** Each choice is followed by its luck, so that the two show as separate steps. */
  const points = $derived([
    { chance: review?.start ?? 0 },
    ...choices.flatMap(({ chance, after, grade }) => [
      { chance, grade: grade === 'Best' ? undefined : grade },
      { chance: after },
    ]),
  ]);

  function signed(share: number): string {
    const size = Math.round(Math.abs(share) * 10_000) / 10_000;
    return size === 0
      ? formatShare(0)
      : t(share < 0 ? 'winter.review.minus' : 'winter.review.plus', { share: formatShare(size) });
  }

  onMount(async () => {
    review = await adviser.review(run);
    // With no slip to show, it opens where luck did the most harm.
    const [unluckiest] = choices.toSorted(
      (one, other) => one.after - one.chance - (other.after - other.chance),
    );
    const first = review.flawless ? unluckiest : worst;
    if (first) selected = choices.indexOf(first);
  });
</script>

<Screen
  title={t('coach.title')}
  subtitle={t('winter.review.subtitle', { title: titleOf(run), verdict: verdictOf(story) })}
  scene="winter"
  {onback}
>
  {#if review}
    <div class="review">
      <Lead {sentence} />
      <Panel heading={t('winter.review.chart')}>
        <div class="chart">
          <ChanceChart
            label={t('winter.review.chart')}
            {points}
            color="var(--water)"
            selected={2 * selected + 1}
            onselect={(point) => (selected = Math.max(0, Math.floor((point - 1) / 2)))}
          />
        </div>
        <dl>
          <div>
            <dt class="soft">{t('winter.review.start')}</dt>
            <dd class="display">{formatOdds(review.start)}</dd>
          </div>
          <div>
            <dt class="soft">{t('winter.review.cost')}</dt>
            <dd class={['display', { bad: !review.flawless }]}>{signed(-review.cost)}</dd>
          </div>
          <div>
            <dt class="soft">{t('winter.review.luck')}</dt>
            <dd class={['display', review.luck < 0 ? 'bad' : 'good']}>{signed(review.luck)}</dd>
          </div>
          <div>
            <dt class="soft">{t('winter.review.result')}</dt>
            <dd class="display">{formatShare(won ? 1 : 0)}</dd>
          </div>
        </dl>
        <GradeBands bands={CHANCE_GRADES} measure="chance" grade={choices[selected]?.grade} />
      </Panel>
      <Panel heading={t('winter.review.choices')}>
        <ChoiceList {choices} bind:selected />
        {#if choices[selected]}<ChoiceDetail choice={itemAt(choices, selected)} />{/if}
      </Panel>
    </div>
  {:else}
    <p class="waiting notched display" role="status">{t('winter.review.wait')}</p>
  {/if}
</Screen>

<style>
  .review {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1.25fr) minmax(0, 1fr);
    gap: var(--s3) var(--s4);
    width: 100%;
    max-width: 90rem;
    margin-inline: auto;
  }
  .chart {
    flex: 1;
    min-height: 0;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    text-align: center;
  }
  dl div + div {
    border-left: var(--faint-line);
  }
  dd {
    font-size: var(--fs-head);
  }
  .waiting {
    place-self: center;
    padding: var(--s4) var(--s6);
    font-size: var(--fs-head);
  }
</style>
