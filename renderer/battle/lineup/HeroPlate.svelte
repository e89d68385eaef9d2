<script lang="ts">
  import cycle from 'game-icon:cycle';
  import type { Snippet } from 'svelte';
  import { STATS, type Hero, type Stat } from '../../../core/battle/hero.ts';
  import ElementBadge from '../../ui/ElementBadge.svelte';
  import HeroPortrait from '../../ui/hero/HeroPortrait.svelte';
  import StatIcon from '../../ui/hero/StatIcon.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/text.ts';

  /** A hero in little room, with stats that explain themselves. */
  interface Props {
    hero: Hero;
    /** Draws the figure of one stat. */
    value: Snippet<[Stat]>;
    fallen?: boolean;
    /** Makes the portrait a button. */
    change?: { readonly label: string; readonly run: () => void };
    /** A last line. */
    children?: Snippet;
  }

  const { hero, value, fallen = false, change, children }: Props = $props();
  /** From here on the stats need the whole width. */
  const LONG_STAT = 10_000;
  const short = $derived(STATS.every((stat) => hero[stat] < LONG_STAT));
</script>

{#snippet portrait()}<HeroPortrait {hero} size="var(--portrait)" spent={fallen} />{/snippet}

<div class="room">
  <div class={['plate', { short }]}>
    {#if change}
      <button
        type="button"
        class="portrait"
        aria-label={change.label}
        title={t('battle.change')}
        onclick={change.run}
      >
        {@render portrait()}<span class="badge"><Icon path={cycle} size="0.9rem" /></span>
      </button>
    {:else}
      <span class="portrait">{@render portrait()}</span>
    {/if}
    <p class="title">
      <span class="display truncate" title={hero.name}>{hero.name}</span>
      <ElementBadge element={hero.element} size="1em" plain />
    </p>
    <div class="facts">
      <p class="stats tabular">
        {#each STATS as stat (stat)}
          <span>
            <StatIcon {stat} size="1em" labelled />{@render value(stat)}
          </span>
        {/each}
      </p>
      {@render children?.()}
    </div>
  </div>
</div>

<style>
  .room {
    container-type: inline-size;
  }
  .plate {
    --portrait: 2.625rem;
    display: grid;
    grid-template: 'portrait title' 'facts facts' / auto minmax(0, 1fr);
    align-items: center;
    gap: 0.125rem 0.625rem;
  }
  .portrait {
    position: relative;
    display: grid;
    grid-area: portrait;
    border-radius: var(--r-chip);
  }
  button:hover {
    box-shadow: var(--shadow-chosen);
  }
  .badge {
    position: absolute;
    inset: auto -0.375rem -0.125rem auto;
    display: grid;
    padding: 0.125rem;
    border-radius: var(--r-round);
    background: var(--gold-fill);
    box-shadow: 0 0 0 2px var(--ink);
    color: var(--ink);
  }
  .title {
    display: grid;
    grid-area: title;
    justify-content: start;
    justify-items: start;
  }
  .display {
    max-width: 100%;
    font-size: var(--fs-name);
  }
  .facts {
    grid-area: facts;
  }
  .stats {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .stats > span {
    display: flex;
    align-items: center;
    gap: var(--s1);
    height: 1.375rem;
    white-space: nowrap;
  }
  @container (min-width: 16.5rem) {
    .short {
      --portrait: clamp(5rem, 29cqw, 6rem);
      grid-template-areas: 'portrait title' 'portrait facts';
    }
    .short .stats {
      grid-template-columns: 1.15fr 1fr;
    }
  }
  @container (min-width: 23.5rem) {
    .short {
      --portrait: 4.125rem;
      row-gap: 0;
    }
    .short .title,
    .short .stats {
      display: flex;
      align-items: center;
      column-gap: var(--s3);
    }
  }
</style>
