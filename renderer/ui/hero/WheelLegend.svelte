<script lang="ts">
  import { EFFECTS } from '../../../core/battle/factors.ts';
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
    {@render arrow('good')} <b class="good">Fed</b> by a teammate: health {formatMultiplier(fed)}
  </p>
  <p>
    {@render arrow('bad', '5 3')} <b class="bad">Countered</b> by one: {countered.percent - 100}%
    slower
  </p>
  <p class="soft">
    Counter your opponent for attack {formatMultiplier(attack)} against {defense.percent}% of its
    defense.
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
