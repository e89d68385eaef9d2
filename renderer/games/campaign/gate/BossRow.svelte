<script lang="ts">
  import { BOSS_IDS } from '../../../../core/games/campaign/content/heroes.ts';
  import { TABLES } from '../../../../core/games/campaign/tables.ts';
  import HeroArt from '../../../ui/hero/HeroArt.svelte';
  import { t } from '../../../ui/text.ts';
  import { BOSS_FIGURES } from '../art.ts';
  import { nameOf } from '../terms.ts';

  /** The five bosses, each with its land or the word that it was beaten. */
  interface Props {
    beatenIds: readonly string[];
  }

  const { beatenIds }: Props = $props();
</script>

<ul aria-label={t('campaign.gate.bosses')}>
  {#each BOSS_IDS as boss (boss)}
    {const hero = $derived(TABLES.heroes[boss])}
    {const beaten = $derived(beatenIds.includes(boss))}
    <li data-element={hero.element}>
      <span class="face rays"><HeroArt {hero} figure={BOSS_FIGURES[boss]} /></span>
      <b class="display truncate">{nameOf(TABLES, boss)}</b>
      <span
        class={['truncate', beaten ? 'good' : 'toned']}
        title={t(`campaign-terms.land.${hero.element}`)}
      >
        {beaten ? t('campaign.gate.beaten') : t(`campaign-terms.land.${hero.element}`)}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--s3);
  }

  li {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding-bottom: var(--s2);
    border: 1px solid var(--tone);
    border-radius: var(--r-card);
    background: var(--lacquer);
    box-shadow: var(--shadow-card);
    text-align: center;
  }

  .face {
    position: relative;
    margin-bottom: var(--s1);
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  b {
    display: block;
    font-size: var(--fs-name);
    line-height: 1.25;
  }
</style>
