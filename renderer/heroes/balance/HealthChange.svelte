<script lang="ts">
  import type { BalancedHero } from '../../../core/games/arena/analysis/balance.ts';
  import { formatNumber, formatShare } from '../../ui/format.ts';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import HeroPortrait from '../../ui/hero/HeroPortrait.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/text.ts';
  import { isLocked } from './locks.svelte.ts';

  interface Props {
    balanced: BalancedHero;
  }

  const { balanced }: Props = $props();
  const { hero, healthBefore, after } = $derived(balanced);
  const rises = $derived(hero.health > healthBefore);
</script>

<div class={['tile', { unmended: !after.viable }]} data-element={hero.element}>
  <HeroPortrait {hero} size="3.25rem" spent={!after.viable} />
  <div class="facts">
    <span class="name display truncate" title={hero.name}>{hero.name}</span>
    <span class="health tabular">
      <span class="sr-only">{t('common.stat.health')}</span>
      {#if hero.health === healthBefore}
        {formatNumber(hero.health)}
        <span class="soft truncate">
          {t(isLocked(hero) ? 'heroes.locked' : 'heroes.balance.asItIs')}
        </span>
      {:else}
        <span class="soft truncate">{formatNumber(healthBefore)}</span>
        <span aria-hidden="true">→</span><span class="sr-only">{t('heroes.balance.becomes')}</span>
        <strong class={rises ? 'good' : 'bad'}>
          {formatNumber(hero.health)}
          <Icon path={rises ? GLYPHS.rise : GLYPHS.fall} size="0.625rem" />
        </strong>
      {/if}
    </span>
    {#if !after.viable}
      <span class="bad">{t('heroes.balance.notMended')}</span>
    {:else}
      <span class="soft">
        {after.share > 0
          ? t('heroes.viable.share', { share: formatShare(after.share) })
          : t('heroes.viable')}
      </span>
    {/if}
  </div>
</div>

<style>
  .tile {
    display: flex;
    align-items: center;
    gap: var(--s2);
    padding: var(--s1) 0.375rem;
    border: var(--faint-line);
    border-radius: var(--r-chip);
    background: linear-gradient(90deg, var(--tone-deep), var(--ground) 45%);
  }

  .unmended {
    border-color: var(--bad);
    background: var(--ground);
  }

  .facts {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }

  .name {
    font-size: 1.0625rem;
    line-height: 1.2;
  }

  .health,
  strong {
    display: flex;
    align-items: center;
    gap: var(--s1);
    min-width: 0;
  }

  strong {
    flex: none;
  }
</style>
