<script lang="ts">
  import trophy from 'game-icon:trophy-cup';
  import { placesOf, type CupState } from '../../../core/games/cup/game.ts';
  import { itemAt } from '../../../core/shared/lists.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { t } from '../../ui/text.ts';
  import Banner from './Banner.svelte';
  import type { Face } from './words.ts';

  /** The first three of a finished Cup on their steps, and the others before them. It fills its parent. */
  interface Props {
    cup: CupState;
    faces: readonly Face[];
  }

  const METALS = ['#e9bd55', '#cfd6df', '#d08d58'];

  const { cup, faces }: Props = $props();
  const places = $derived(placesOf(cup));
  // Whoever shares a place on the podium has a step too.
  const steps = $derived(places.filter(({ place }) => place <= METALS.length));
  const others = $derived(places.slice(steps.length));
</script>

<div class="podium">
  <ol class="steps" aria-label={t('cup.podium')}>
    {#each steps as { entrant, place }, index (entrant)}
      <li
        style:order={index % 2 === 1 ? -index : index}
        style:--medal={METALS[place - 1]}
        style:--place={place}
      >
        <div class="winner">
          <Banner face={itemAt(faces, entrant)} size="clamp(1rem, 2.6cqw, var(--fs-head))" />
        </div>
        <p class="step display">
          {#if place === 1}<Figure path={trophy} size="min(17cqh, 9cqw)" />{/if}
          {t('cup.place', { place })}
        </p>
      </li>
    {/each}
  </ol>
  <ol class="others notched" aria-label={t('cup.podium.others')}>
    {#each others as { entrant, place } (entrant)}
      <li class="display">
        <span class="gold">{t('cup.place', { place })}</span>
        <PlayerBadge {...itemAt(faces, entrant)} />
      </li>
    {/each}
  </ol>
</div>

<style>
  .podium {
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
  }

  .steps {
    display: flex;
    justify-content: center;
    padding-inline: var(--s3);
  }

  .steps li {
    display: grid;
    flex: 0 1 15.5rem;
    grid-template: minmax(0, min(15rem, 27cqw)) auto / minmax(0, 1fr);
    align-content: end;
    gap: var(--s3);
    min-width: 0;
  }

  /* The third comes up first, and the champion last. */
  .winner {
    padding-inline: 9%;
    animation: rise calc(var(--t-screen) * 2) var(--ease-pop) backwards;
    animation-delay: calc(var(--t-screen) * (3 - var(--place)));
  }

  .step {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
    height: calc(38cqh - var(--place) * 8cqh);
    border: 2px solid var(--ink);
    border-bottom: 0;
    border-radius: var(--r-chip) var(--r-chip) 0 0;
    background:
      linear-gradient(#fff9 0.5rem, #0004 0.5rem 0.625rem, #0000 0.625rem 55%, #0003), var(--medal);
    color: var(--ink);
    font-size: clamp(var(--fs-lead), 4.5cqw, var(--fs-big));
    white-space: nowrap;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--s1) var(--s5);
    min-height: 1.5rem;
    padding: var(--s2) var(--s4);
    font-size: var(--fs-name);
  }

  .others li {
    display: flex;
    align-items: center;
    gap: var(--s2);
    max-width: 14rem;
    white-space: nowrap;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
</style>
