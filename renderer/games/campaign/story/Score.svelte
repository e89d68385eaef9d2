<script lang="ts">
  import { scoreOf, type Journey } from '../../../../core/games/campaign/summary.ts';
  import { formatSigned } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    journey: Journey;
  }

  const { journey }: Props = $props();
  const { lines, levelPercent, levelPoints, total } = $derived(scoreOf(journey));
</script>

<table class="tabular" aria-label={t('campaign-story.score')}>
  <tbody>
    {#each lines as { id, count, each, points }, index (id)}
      <tr style:--line={index} title={t('campaign-story.score.each', { each })}>
        <th scope="row">
          {id === 'victory'
            ? t('campaign-terms.score.victory')
            : t(`campaign-terms.score.${id}`, { count })}
        </th>
        <td>{formatSigned(points)}</td>
      </tr>
    {/each}
    {#if levelPoints > 0}
      <tr style:--line={lines.length}>
        <th scope="row">
          {t('campaign-terms.score.level', { level: journey.state.level, percent: levelPercent })}
        </th>
        <td>{formatSigned(levelPoints)}</td>
      </tr>
    {/if}
  </tbody>
  <tfoot>
    <tr style:--line={lines.length + 1}>
      <th scope="row" class="caps">{t('campaign-story.score')}</th>
      <td class="display">{t('campaign-story.points', { points: total })}</td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.25;
  }

  tr {
    animation: appear var(--t-screen) calc(var(--line) * 70ms) backwards;
  }

  th {
    padding: 0.125rem var(--s2) 0.125rem 0;
    text-align: left;
  }

  tbody th {
    color: var(--text-soft);
    font-weight: 450;
  }

  td {
    font-weight: 650;
    text-align: right;
  }

  tfoot tr {
    border-top: var(--hairline);
  }

  tfoot td {
    color: var(--gold-hi);
    font-size: var(--fs-screen);
    font-weight: 900;
    line-height: 1.4;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
