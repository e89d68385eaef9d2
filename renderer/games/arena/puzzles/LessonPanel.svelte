<script lang="ts">
  import bulb from 'game-icon:light-bulb';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import { TOPICS, type Topic } from '../../../../core/games/arena/puzzles/ladder.ts';
  import Figure from '../../../ui/Figure.svelte';
  import ElementWheel from '../../../ui/hero/ElementWheel.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import Cycles from './Cycles.svelte';
  import { LESSONS } from './lessons.ts';

  interface Props {
    /** Only the ladder's puzzles have one. */
    topic: Topic | undefined;
    stakes: string | undefined;
    team: readonly Hero[];
    hints: readonly string[];
    refusal: string | undefined;
  }

  const { topic, stakes, team, hints, refusal }: Props = $props();
  const lesson = $derived(topic && LESSONS[topic]);
  const beforeElements = $derived(topic && TOPICS.indexOf(topic) < TOPICS.indexOf('counter'));
</script>

<Panel heading={lesson ? t('puzzles.lesson') : t('battle.elements')}>
  <div class="page">
    {#if lesson}<p class={['lesson', { crowded: hints.length > 0 }]}>{lesson.text()}</p>{/if}
    <div class="room" data-element={lesson?.tone}>
      {#if lesson && beforeElements}
        <div class="picture"><div class="figure"><Figure path={lesson.figure} /></div></div>
      {:else}
        <div class="picture"><ElementWheel elements={team.map(({ element }) => element)} /></div>
        <div class="words"><Cycles /></div>
      {/if}
    </div>
    <ol aria-label={t('puzzles.hints')}>
      {#each hints as hint (hint)}
        <li class="gold"><Icon path={bulb} /> <b>{hint}</b></li>
      {/each}
    </ol>
    {#if stakes}<p class={['stakes', { crowded: hints.length > 0 || refusal }]}>{stakes}</p>{/if}
    {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
  </div>
</Panel>

<style>
  .page {
    container: page / size;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--s1);
  }
  @container page (min-height: 24rem) {
    .lesson {
      font-size: var(--fs-lead);
    }
  }
  @container page (max-height: 16rem) {
    .crowded {
      display: none;
    }
  }
  .stakes {
    padding-top: var(--s1);
    border-top: var(--faint-line);
  }
  .room {
    container-type: size;
    flex: 1;
  }
  .picture {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .figure {
    height: min(100%, 9rem);
    margin-block: auto;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.375rem;
  }
  .words {
    display: none;
    align-content: space-evenly;
    height: 100%;
  }
  @container (height < 11.5rem) {
    .picture {
      display: none;
    }
  }
  @container (5rem <= height < 11.5rem) {
    .words {
      display: grid;
    }
  }
</style>
