<script lang="ts">
  import { onMount } from 'svelte';
  import type { BossId } from '../../../../core/games/campaign/content/heroes.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import HeroArt from '../../../ui/hero/HeroArt.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { lookOf } from '../looks.ts';
  import { nameOf } from '../terms.ts';

  interface Props {
    tables: Tables;
    boss: BossId;
    ondone: () => void;
  }

  const { tables, boss, ondone }: Props = $props();
  const hero = $derived(tables.heroes[boss]);
  const { name: rule, rule: text } = $derived(lookOf(tables, `boss:${boss}`));

  onMount(() => playSound('hellfire'));
</script>

<Screen title={nameOf(tables, boss)} scene={hero.element} bare onback={ondone}>
  <div class="entrance" data-element={hero.element}>
    <div class="figure"><HeroArt {hero} /></div>
    <div class="words">
      <Plaque variant="cinnabar" size="var(--fs-big)">{nameOf(tables, boss)}</Plaque>
      <Panel padding="var(--s5)">
        <p class="caps">{t(`campaign-lore.boss.${boss}.title`)}</p>
        <blockquote class="display">{t(`campaign-lore.boss.${boss}.entrance`)}</blockquote>
        <h2 class="toned">{rule}</h2>
        <p class="rule">{text}</p>
        <p class="soft">{t(`campaign-lore.boss.${boss}.advice`)}</p>
      </Panel>
      <MainButton label={t('campaign.boss.face')} autofocus onclick={ondone} />
    </div>
  </div>
</Screen>

<style>
  .entrance {
    display: grid;
    grid-template-columns: minmax(0, 30rem) 29rem;
    place-content: center;
    align-items: center;
    gap: var(--s6);
    padding: var(--s5);
    overflow: clip;
    background: radial-gradient(at 30% 50%, #0000 15%, #0e0807e6 75%);
  }

  .figure {
    position: relative;
    aspect-ratio: 1;
    animation: loom calc(var(--t-trail) * 2) var(--ease-out);
  }

  .words {
    display: grid;
    gap: var(--s4);
    animation: arrive var(--t-trail) var(--ease-out);
  }

  blockquote {
    margin: 0;
    padding-block: var(--s2) var(--s4);
    border-bottom: var(--hairline);
    font-size: var(--fs-head);
    line-height: 1.2;
  }

  h2 {
    font-size: var(--fs-name);
  }

  .rule {
    font-size: var(--fs-lead);
  }

  @keyframes loom {
    from {
      opacity: 0;
      transform: translateY(5rem) scale(0.7);
    }
  }

  @keyframes arrive {
    from {
      transform: translateX(3rem);
    }
  }
</style>
