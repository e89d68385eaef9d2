<script lang="ts">
  import gems from 'game-icon:gems';
  import present from 'game-icon:present';
  import stairs from 'game-icon:stairs-goal';
  import friends from 'game-icon:three-friends';
  import { traitAmount } from '../../../../core/games/campaign/growth.ts';
  import { BOSS_IDS, HERO_IDS } from '../../../../core/games/campaign/content/heroes.ts';
  import {
    familyOf,
    RELIC_FAMILIES,
    RELIC_IDS,
  } from '../../../../core/games/campaign/content/relics.ts';
  import { SHRINE_IDS } from '../../../../core/games/campaign/content/shrines.ts';
  import type { CampaignProgress, Unlock } from '../../../../core/games/campaign/progress.ts';
  import { MAX_LEVEL, MAX_RANK, TABLES } from '../../../../core/games/campaign/tables.ts';
  import { GIFTS, isOpen } from '../../../../core/games/campaign/unlocks.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { elementColor } from '../../../battle/narration.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { formatWhole } from '../../../ui/format.ts';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { heroFigure } from '../../../ui/hero/hero-figures.svelte.ts';
  import HeroStats from '../../../ui/hero/HeroStats.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { t } from '../../../ui/text.ts';
  import { BOSS_FIGURES, SHRINE_ICONS, STOP_ICONS } from '../art.ts';
  import { lookOf, STOP_COLORS } from '../looks.ts';
  import Ranks from '../parts/Ranks.svelte';
  import { nameOf } from '../terms.ts';
  import { bargainOf, giftLook, levelLook } from './entries.ts';
  import Entry from './Entry.svelte';

  interface Props {
    progress: CampaignProgress;
    onback: () => void;
  }

  const { progress, onback }: Props = $props();
  const { met, beaten, opened } = $derived(progress);
  /** A daily run shows relics that are still closed. Their entries go on saying how to open them. */
  const knownRelics = $derived(met.relics.filter((id) => isOpen(id, opened)));
  const pages = $derived({
    heroes: { icon: friends, have: met.heroes.length, all: HERO_IDS.length },
    relics: { icon: gems, have: knownRelics.length, all: RELIC_IDS.length },
    bosses: { icon: STOP_ICONS.boss, have: met.bosses.length, all: BOSS_IDS.length },
    shrines: { icon: STOP_ICONS.shrine, have: met.shrines.length, all: SHRINE_IDS.length },
    gifts: {
      icon: present,
      have: GIFTS.filter((id) => isOpen(id, opened)).length,
      all: GIFTS.length,
    },
    levels: { icon: stairs, have: progress.level, all: MAX_LEVEL },
  });
  type Page = keyof typeof pages;
  let page = $state<Page>('heroes');
  const tabs = $derived(
    (Object.keys(pages) as Page[]).map((value) => ({
      value,
      label: t(`campaign-story.codex.${value}`),
      icon: pages[value].icon,
    })),
  );

  const unlockOf = (id: string): Unlock | undefined =>
    progress.unlocks.find((one) => one.id === id);
</script>

{#snippet heroes()}
  <ul>
    {#each HERO_IDS as id (id)}
      {const hero = TABLES.heroes[id]}
      {const trait = $derived(lookOf(TABLES, `trait:${id}:1`))}
      <Entry
        name={hero.name}
        icon={heroFigure(hero)}
        color={trait.color}
        known={met.heroes.includes(id)}
        hint={t('campaign-story.codex.heroes.hint')}
      >
        <div class="stats">
          <ElementBadge element={hero.element} name="hidden" /><HeroStats stats={hero} />
        </div>
        <p><b class="toned"><Icon path={trait.icon} /> {trait.name}</b> {trait.rule}</p>
        <p class="ranks tabular">
          {#each range(MAX_RANK) as step (step)}
            <b><Ranks rank={step + 1} /> {formatWhole(traitAmount(TABLES, id, step + 1))}</b>
          {/each}
        </p>
      </Entry>
    {/each}
  </ul>
{/snippet}

{#snippet relics()}
  {#each RELIC_FAMILIES as family (family)}
    <Heading text={t(`campaign-lore.family.${family}`)} />
    <ul>
      {#each RELIC_IDS.filter((id) => familyOf(id) === family) as id (id)}
        {const look = $derived(lookOf(TABLES, `relic:${id}`))}
        {const unlock = $derived(unlockOf(id))}
        <Entry
          {...look}
          {unlock}
          known={knownRelics.includes(id)}
          hint={t('campaign-story.codex.relics.hint')}
        >
          <p>{look.rule}</p>
        </Entry>
      {/each}
    </ul>
  {/each}
{/snippet}

{#snippet bosses()}
  <ul class="large">
    {#each BOSS_IDS as id (id)}
      {const { element } = TABLES.heroes[id]}
      {const { name, rule } = $derived(lookOf(TABLES, `boss:${id}`))}
      <Entry
        name={nameOf(TABLES, id)}
        icon={BOSS_FIGURES[id]}
        color={elementColor(element)}
        known={met.bosses.includes(id)}
        hint={t('campaign-story.codex.bosses.hint', { land: t(`campaign-terms.land.${element}`) })}
      >
        <p class="soft">{t(`campaign-lore.boss.${id}.title`)}</p>
        <p><b class="toned">{name}</b> {rule}</p>
        <p class="soft">{t(`campaign-lore.boss.${id}.advice`)}</p>
        {#if beaten.includes(id)}
          <b class="good"><Icon path={GLYPHS.check} /> {t('campaign.gate.beaten')}</b>
        {/if}
      </Entry>
    {/each}
  </ul>
{/snippet}

{#snippet shrines()}
  <ul>
    {#each SHRINE_IDS as id (id)}
      <Entry
        name={t(`campaign-lore.shrine.${id}.name`)}
        icon={SHRINE_ICONS[id]}
        color={STOP_COLORS.shrine}
        known={met.shrines.includes(id)}
        hint={t('campaign-story.codex.shrines.hint')}
      >
        <p class="soft">{t(`campaign-lore.shrine.${id}.text`)}</p>
        {#each bargainOf(id) as { text, cost }, index (index)}
          <p class={cost ? 'bad' : 'good'}>
            <Icon path={cost ? GLYPHS.fall : GLYPHS.rise} size="0.8em" />
            {text}
          </p>
        {/each}
      </Entry>
    {/each}
  </ul>
{/snippet}

{#snippet gifts()}
  <ul>
    {#each GIFTS as id (id)}
      {const look = $derived(giftLook(id))}
      <Entry {...look} known={isOpen(id, opened)} unlock={unlockOf(id)}><p>{look.rule}</p></Entry>
    {/each}
  </ul>
{/snippet}

{#snippet levels()}
  <ul>
    {#each range(MAX_LEVEL) as below (below)}
      {const look = $derived(levelLook(below + 1))}
      <Entry
        {...look}
        known={below < progress.level}
        hint={t('campaign.gate.closed', { level: below })}
      >
        <p>{look.rule}</p>
      </Entry>
    {/each}
  </ul>
{/snippet}

<Screen title={t('campaign.codex')} subtitle={t(`campaign-story.codex.${page}.text`)} {onback}>
  <Tabs label={t('campaign.codex')} {tabs} bind:value={page} scrolls>
    {#snippet aside()}<b class="gold tabular">
        {t('campaign-story.codex.count', pages[page])}
      </b>{/snippet}
    {#snippet children(shown)}
      <div class="page">
        {#if shown !== 'relics'}<h2 class="sr-only">{t(`campaign-story.codex.${shown}`)}</h2>{/if}
        {@render { heroes, relics, bosses, shrines, gifts, levels }[shown]()}
      </div>
    {/snippet}
  </Tabs>
</Screen>

<style>
  .page,
  ul {
    display: grid;
    align-content: start;
    gap: var(--s3);
  }

  .page {
    padding-right: var(--s1);
  }

  ul {
    grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  }

  .large {
    --picture: 8rem;
    grid-template-columns: repeat(auto-fill, minmax(28rem, 1fr));
  }

  .stats {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    margin-block: -0.25rem;
    container-type: inline-size;
  }

  .ranks {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    padding-top: var(--s1);
    border-top: var(--faint-line);
  }
</style>
