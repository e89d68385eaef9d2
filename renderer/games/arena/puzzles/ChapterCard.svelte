<script lang="ts">
  import {
    LADDER,
    rungsOf,
    TOPICS,
    type Rung,
    type Topic,
  } from '../../../../core/games/arena/puzzles/ladder.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { t } from '../../../ui/text.ts';
  import type { PuzzleBook } from './book.svelte.ts';
  import { LESSONS } from './lessons.ts';
  import Stars from './Stars.svelte';

  interface Props {
    topic: Topic;
    book: PuzzleBook;
    onopen: (rung: Rung) => void;
  }

  const { topic, book, onopen }: Props = $props();
  const { figure, tone } = $derived(LESSONS[topic]);
  const title = $derived(t(`puzzles.lesson.${topic}`));
  const LONG_TITLE = 15;
  const rungs = $derived(rungsOf(topic));
  const next = $derived(book.nextRung());
  const finished = $derived(rungs.every(({ id }) => book.starsOf(id) > 0));
</script>

<li class={{ current: next?.topic === topic }} data-element={tone}>
  <div class="picture rays">
    <span class="caps">{t('puzzles.chapter', { number: TOPICS.indexOf(topic) + 1 })}</span>
    <Figure path={figure} />
  </div>
  <h3 {title}>
    <Plaque
      variant={finished ? 'gold' : 'toned'}
      size={title.length > LONG_TITLE ? 'var(--fs-lead)' : undefined}
    >
      {title}
    </Plaque>
  </h3>
  <div class="rungs">
    {#each rungs as rung (rung.id)}
      {const number = $derived(LADDER.indexOf(rung) + 1)}
      {const stars = $derived(book.starsOf(rung.id))}
      <button
        type="button"
        class={{ solved: stars > 0 }}
        aria-label={t('puzzles.rung', { number, title, stars })}
        aria-current={rung === next ? 'step' : undefined}
        onclick={() => onopen(rung)}
        {@attach (button) => {
          if (rung === next) button.focus();
        }}
      >
        <b class="display">{number}</b>
        <Stars count={stars} size="0.9rem" />
      </button>
    {/each}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    background: var(--ground);
    box-shadow: var(--shadow-card);
  }
  .current {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
  }
  .picture {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    margin-bottom: -0.25rem;
    padding: var(--s1) var(--s2) var(--s3);
    border-radius: var(--r-card) var(--r-card) 0 0;
    text-align: center;
  }
  h3 {
    margin-inline: -0.2rem;
  }
  .rungs {
    display: flex;
    justify-content: space-evenly;
    padding: var(--s2) 0 0.375rem;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 0.125rem;
    border-radius: var(--r-chip);
  }
  b {
    display: grid;
    place-content: center;
    width: 2.375rem;
    height: 2.375rem;
    border: var(--hairline);
    border-radius: var(--r-round);
    background: var(--lacquer-fill);
    font-size: var(--fs-name);
    transition: scale var(--t-hover) var(--ease-out);
  }
  button:hover b {
    border-color: var(--gold-hi);
    scale: 1.1;
  }
  .solved b {
    background: var(--gold-fill);
    color: var(--ink);
  }
  [aria-current] b {
    border-color: var(--gold-hi);
    background: var(--cinnabar-fill);
  }
</style>
