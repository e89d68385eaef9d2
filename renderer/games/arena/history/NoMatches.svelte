<script lang="ts">
  import hourglass from 'game-icon:sands-of-time';
  import scroll from 'game-icon:scroll-unfurled';
  import spyglass from 'game-icon:spyglass';
  import { formatLogTime } from '../../../../core/history/log-time.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { formatStamp } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import { playerNames } from '../names.ts';
  import type { MatchList } from './match-list.svelte.ts';

  interface Props {
    list: MatchList;
    onclear: () => void;
  }

  const { list, onclear }: Props = $props();
  const { page } = $derived(list);
</script>

{#if !page}
  <EmptyState figure={scroll} title={t('matches.loading.title')} text={t('matches.loading.text')} />
{:else if page.refusal}
  <EmptyState
    figure={scroll}
    title={t('matches.refused.title')}
    text={t('matches.refused.text', { cause: page.refusal })}
  />
{:else if page.total === 0}
  <EmptyState figure={scroll} title={t('matches.empty.title')} text={t('matches.empty.text')} />
{:else if page.nearest}
  {const time = $derived(formatLogTime(page.nearest))}
  {const { a, b } = $derived(playerNames(page.nearest.players))}
  <EmptyState
    figure={hourglass}
    title={t('matches.nearest.title')}
    text={t('matches.nearest.text', { a, b })}
  >
    <Button variant="primary" data-nearest onclick={() => list.narrow({ time })}>
      {t('matches.nearest.go', { time: formatStamp(time) })}
    </Button>
    <Button onclick={onclear}>{t('matches.showAll')}</Button>
  </EmptyState>
{:else}
  <EmptyState figure={spyglass} title={t('matches.none.title')} text={t('matches.none.text')}>
    <Button onclick={onclear}>{t('matches.showAll')}</Button>
  </EmptyState>
{/if}
