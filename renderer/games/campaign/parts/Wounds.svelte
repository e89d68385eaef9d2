<script lang="ts">
  import type { Span } from '../../../../core/games/campaign/forecast.ts';
  import { t } from '../../../ui/text.ts';
  import { formatSpan } from '../terms.ts';

  /** A percentage of full health, and what it is about to become. */
  interface Props {
    health: number;
    after?: Span | undefined;
  }

  const { health, after }: Props = $props();
  const now = $derived(formatSpan({ least: health, most: health }));
  const next = $derived(after?.least ?? health);
  const changes = $derived(after && (after.least !== health || after.most !== health));
</script>

<span class="wounds tabular">
  <span class="bar" aria-hidden="true">
    <span class={next > health ? 'gain' : 'loss'} style:scale="{Math.max(health, next) / 100} 1"
    ></span>
    <span class="fill" style:scale="{Math.min(health, next) / 100} 1"></span>
  </span>
  {#if after && changes}
    <span aria-hidden="true">
      {now} → <b class={next > health ? 'good' : 'bad'}>{formatSpan(after)}</b>
    </span>
    <span class="sr-only">{t('campaign.health.change', { now, after: formatSpan(after) })}</span>
  {:else}
    <span aria-hidden="true">{now}</span>
    <span class="sr-only">{t('campaign.health', { now })}</span>
  {/if}
</span>

<style>
  .wounds {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.375rem;
    white-space: nowrap;
  }

  .bar {
    position: relative;
    flex: 1;
    min-width: 0.25rem;
    height: 0.5rem;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--gold-line);
  }

  .bar > span {
    position: absolute;
    inset: 0;
    transform-origin: left;
    transition: scale var(--t-trail) var(--ease-out);
  }

  .fill {
    background: linear-gradient(#f0674f, var(--health));
  }

  .gain {
    background: var(--good);
  }

  .loss {
    background: #d8432e55;
  }
</style>
