<script lang="ts">
  import trophy from 'game-icon:trophy-cup';
  import { winnerOf, type Fixture } from '../../../core/games/cup/fixtures.ts';
  import { itemAt, range } from '../../../core/shared/lists.ts';
  import Figure from '../../ui/Figure.svelte';
  import Plaque from '../../ui/Plaque.svelte';
  import { t } from '../../ui/text.ts';
  import FixtureCard from './FixtureCard.svelte';
  import { stageName, type Face } from './words.ts';

  interface Props {
    fixtures: readonly Fixture[];
    faces: readonly Face[];
    next: Fixture | undefined;
  }

  const { fixtures, faces, next }: Props = $props();
  const final = $derived(itemAt(fixtures, fixtures.length - 1));
  const third = $derived(fixtures.find(({ stage }) => stage === 'third-place'));
  const rounds = $derived(
    range(final.round).map((index) =>
      fixtures.filter((fixture) => fixture.round === index + 1 && fixture !== third),
    ),
  );
  const champion = $derived(faces[winnerOf(final) ?? -1]);
</script>

<section class={['bracket notched', { small: rounds.length < 3 }]} aria-label={t('cup.bracket')}>
  {#each rounds as round, index (index)}
    <div class="round">
      <h2 class="caps">{stageName(itemAt(round, 0))}</h2>
      <ol>
        {#each round as fixture, place (place)}
          <li class={{ decided: fixture.verdict !== null }}>
            <FixtureCard {fixture} {faces} isNext={fixture === next} />
          </li>
        {/each}
      </ol>
      {#if third && index === rounds.length - 1}
        <div class="third">
          <h2 class="caps">{stageName(third)}</h2>
          <FixtureCard fixture={third} {faces} isNext={third === next} />
        </div>
      {/if}
    </div>
  {/each}
  <div class="prize">
    <div class="medal rays" data-element="Fire"><Figure path={trophy} color="var(--gold)" /></div>
    <Plaque variant={champion ? 'gold' : 'cinnabar'}>{champion?.name ?? t('cup.champion')}</Plaque>
  </div>
</section>

<style>
  .bracket {
    --gap: 2.5rem;
    --line: 2.625rem;
    --head: 1.75rem;
    display: flex;
    gap: var(--gap);
    min-height: 0;
    padding: var(--s4) var(--s5);
    background: linear-gradient(#2b1913e6, #190f0cd9);
  }

  .small {
    --gap: 4rem;
    --line: 3.25rem;
  }

  .round {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: var(--head) minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }

  h2 {
    text-align: center;
  }

  ol {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
  }

  li {
    --stroke: 2px solid #8a6a3a88;
    position: relative;
    display: flex;
    align-items: center;
  }

  .decided {
    --stroke: 2px solid var(--gold);
  }

  /* The way to the next round: out and along to the middle of the pair, and on from there. */
  li::before,
  li::after {
    content: '';
    position: absolute;
    width: calc(var(--gap) / 2);
  }

  li::before {
    left: 100%;
    height: 50%;
    border-right: var(--stroke);
  }

  li:nth-child(odd)::before {
    top: 50%;
    border-top: var(--stroke);
  }

  li:nth-child(even)::before {
    top: 0;
    border-bottom: var(--stroke);
  }

  li:only-child::before {
    width: var(--gap);
    border-right: 0;
  }

  .round + .round li::after {
    top: 50%;
    right: 100%;
    border-top: var(--stroke);
  }

  .third {
    --line: 2.25rem;
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
  }

  .prize {
    display: grid;
    grid-template: 1fr auto 1fr / minmax(0, 1fr);
    place-items: start center;
    width: 10rem;
    padding-top: var(--head);
  }

  .medal {
    grid-row: 2;
    width: 10rem;
    height: 10rem;
    padding: var(--s5);
    border: 0.19rem solid var(--gold);
    border-radius: var(--r-round);
    box-shadow: var(--shadow-card);
  }

  .prize > :global(:last-child) {
    grid-row: 3;
    margin-top: -0.75rem;
  }

  @container app (max-height: 45rem) {
    .bracket {
      --gap: 2rem;
      --line: 2.25rem;
    }
  }
</style>
