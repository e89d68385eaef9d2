<script lang="ts">
  import play from 'game-icon:play-button';
  import { playMatch } from '../../../../core/battle/match.ts';
  import { formatResult } from '../../../../core/battle/result-text.ts';
  import type { ListedMatch } from '../../../../core/history/ledger.ts';
  import type { LoggedMatch } from '../../../../core/history/log-line.ts';
  import { SIDES } from '../../../../core/shared/sides.ts';
  import { explainEnd } from '../../../battle/narration.ts';
  import { showLoggedFigures } from '../../../heroes/chosen-figures.svelte.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { request } from '../../../shell/bridge.ts';
  import Button from '../../../ui/Button.svelte';
  import CopyButton from '../../../ui/CopyButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { say, t } from '../../../ui/text.ts';
  import { matchOffers } from '../sharing/offers.ts';
  import MatchBanner from './MatchBanner.svelte';
  import TeamColumn from './TeamColumn.svelte';

  interface Props {
    listed: ListedMatch;
    onreplay: () => void;
    onreview: () => void;
  }

  const { listed, onreplay, onreview }: Props = $props();
  /** The match before stays on show until this one has been read. */
  let logged = $state.raw<LoggedMatch>();

  const record = $derived(logged?.replay.ok ? logged.replay.value : undefined);
  const match = $derived(record && playMatch(record.setup));
  const terms = $derived.by(() => {
    if (!record) return '';
    const { setup, draft } = record;
    const { limit } = setup;
    return draft
      ? t('matches.terms.draft', { limit, banned: draft.steps.slice(0, 2) })
      : t('matches.terms', { limit });
  });

  showLoggedFigures(() => record?.rosterHash);

  $effect(() => {
    const wanted = listed;
    void request('history:match', { id: wanted.id, piece: wanted.piece }).then((read) => {
      if (wanted === listed) logged = read;
    });
  });
</script>

{#if logged}
  {const { summary, replay } = $derived(logged)}
  <Panel aria-label={t('matches.detail')} padding="var(--s3)">
    <MatchBanner {summary} detail={match ? explainEnd(match) : ''} />
    <div class="teams">
      {#each SIDES as side (side)}<TeamColumn {side} {summary} {match} />{/each}
    </div>
    <div class="actions">
      {#if !replay.ok}
        <p class="soft"><b class="gold">{t('matches.noReplay')}</b> {say(replay.error)}</p>
      {:else if record && match}
        <p class="soft two-lines" title={terms}>{terms}</p>
        <CopyButton
          text={formatResult(summary.players, match)}
          label={t('matches.copy')}
          variant="ghost"
          size="small"
        />
        <ShareButton round size="small" offers={() => matchOffers(record)} />
        <Button hint="V" onclick={onreview}>{t('matches.review')}</Button>
        <Button variant="primary" icon={play} hint="R" onclick={onreplay}>
          {t('matches.replay')}
        </Button>
      {/if}
    </div>
  </Panel>
{/if}

<style>
  .teams {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--s3);
    min-height: 0;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-height: 2.75rem;
  }

  p {
    flex: 1;
    padding-left: var(--s1);
  }
</style>
