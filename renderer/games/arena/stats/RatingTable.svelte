<script lang="ts">
  import { formatLogTime } from '../../../../core/history/log-time.ts';
  import type { RatingPoint } from '../../../../core/progress/stats.ts';
  import { formatStamp } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import ScrollingTable from './ScrollingTable.svelte';

  interface Props {
    curve: readonly RatingPoint[];
  }

  const { curve }: Props = $props();
</script>

<ScrollingTable
  label={t('stats.curve')}
  columns={[t('stats.time'), t('stats.match'), t('stats.rating')]}
>
  {#each curve.toReversed() as point (point.played)}
    <tr>
      <th scope="row">{formatStamp(formatLogTime(point))}</th>
      <td class="soft">{point.played}</td>
      <td><b>{Math.round(point.rating)}</b></td>
    </tr>
  {/each}
</ScrollingTable>
