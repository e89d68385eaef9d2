<script lang="ts">
  import { EFFECTS } from '../../../core/battle/factors.ts';
  import { formatPercent } from '../format.ts';
  import Sentence from '../Sentence.svelte';
  import { t } from '../text.ts';
  import { formatMultiplier } from './stat-text.ts';

  const [fed] = EFFECTS['teammate-feeds'];
  const [countered] = EFFECTS['teammate-counters'];
  const [attack] = EFFECTS['counters-opponent'];
  const [defense] = EFFECTS['opponent-counters'];
</script>

{#snippet arrow(tone: string, dashes?: string)}
  <svg viewBox="0 0 34 12" class={tone} aria-hidden="true">
    <path d="M0 6h26" stroke="currentColor" stroke-width="2.5" stroke-dasharray={dashes} />
    <path d="M22 0l12 6-12 6 3-6z" fill="currentColor" />
  </svg>
{/snippet}

<div class="legend">
  <p>
    {@render arrow('good')}
    <Sentence key="hero.legend.fed" params={{ multiplier: formatMultiplier(fed) }}>
      {#snippet b(text)}<b class="good">{text}</b>{/snippet}
    </Sentence>
  </p>
  <p>
    {@render arrow('bad', '5 3')}
    <Sentence
      key="hero.legend.countered"
      params={{ share: formatPercent(countered.percent - 100) }}
    >
      {#snippet b(text)}<b class="bad">{text}</b>{/snippet}
    </Sentence>
  </p>
  <p class="soft">
    {t('hero.legend.opponent', {
      multiplier: formatMultiplier(attack),
      share: formatPercent(defense.percent),
    })}
  </p>
</div>

<style>
  .legend {
    display: grid;
    gap: var(--s1);
    padding-top: var(--s2);
    border-top: var(--faint-line);
  }

  svg {
    width: 1.875rem;
    margin-right: 0.125rem;
  }
</style>
