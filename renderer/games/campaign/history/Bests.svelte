<script lang="ts">
  import { CAMPAIGN, type ListedCampaign } from '../../../../core/games/campaign/run.ts';
  import { MAX_LEVEL } from '../../../../core/games/campaign/tables.ts';
  import { bestsOf, DAILY_CATEGORY, runsBy } from '../../../../core/runs/bests.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import { t } from '../../../ui/text.ts';

  /** The signed-in player's best score at each level, and in a daily run. */
  interface Props {
    runs: readonly ListedCampaign[];
    onshow: (listed: ListedCampaign) => void;
  }

  const CATEGORIES = [...range(MAX_LEVEL).map((below) => String(below + 1)), DAILY_CATEGORY];

  const { runs, onshow }: Props = $props();
  const bests = $derived(
    bestsOf(CAMPAIGN, runsBy(session.state.profiles, session.players[0]?.id, runs)),
  );
</script>

<section aria-label={t('campaign-story.bests')}>
  <h2 class="caps">
    {t('campaign-story.bests')} <span class="soft truncate">{session.player}</span>
  </h2>
  {#each CATEGORIES as category (category)}
    {const best = $derived(bests.find((one) => one.category === category))}
    {const name = $derived(t('campaign-story.bests.category', { category }))}
    <button type="button" disabled={!best} onclick={() => best && onshow(best.listed)}>
      <span class="soft truncate" title={name}>{name}</span>
      <b class={['display', best?.listed.outcome === 'won' ? 'good' : 'soft']}>
        {best ? t('campaign-story.points', { points: best.points }) : '–'}
      </b>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 7rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: var(--s1);
  }

  h2,
  button {
    display: grid;
    letter-spacing: 0;
    line-height: 1.3;
  }

  h2 span {
    text-transform: none;
  }

  button {
    padding: 0.125rem;
    border: var(--faint-line);
    border-radius: var(--r-chip);
    background: var(--ground);
  }

  button:enabled {
    border-color: var(--gold);
    background: var(--lacquer-fill);
  }

  button:enabled:hover {
    background: var(--lacquer-hi);
  }

  b {
    font-size: 1.125rem;
  }
</style>
