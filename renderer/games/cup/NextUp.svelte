<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import { onMount } from 'svelte';
  import { CUP_RULES, winnerOf, type Fixture } from '../../../core/games/cup/fixtures.ts';
  import type { CupState } from '../../../core/games/cup/game.ts';
  import { tableOf } from '../../../core/games/cup/standings.ts';
  import { levelIn } from '../../../core/runs/hosting.ts';
  import { itemAt, range } from '../../../core/shared/lists.ts';
  import { bySide, SIDES, type Sides } from '../../../core/shared/sides.ts';
  import { announce } from '../../ui/announce.ts';
  import Figure from '../../ui/Figure.svelte';
  import MainButton from '../../ui/MainButton.svelte';
  import Plaque from '../../ui/Plaque.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';
  import Banner from './Banner.svelte';
  import { stageName, type Face } from './words.ts';

  /** Calls the next two to the computer. */
  interface Props {
    cup: CupState;
    faces: readonly Face[];
    fixture: Fixture;
    sides: Sides<number>;
    subtitle: string;
    onplay: () => void;
    onback: () => void;
  }

  const { cup, faces, fixture, sides, subtitle, onplay, onback }: Props = $props();
  const names = $derived(bySide((side) => itemAt(faces, sides[side]).name));
  const people = $derived(
    SIDES.filter((side) => !levelIn(itemAt(cup.setup.entrants, sides[side]))).length,
  );
  const call = $derived(t('cup.next.call', { people, ...names }));

  function formOf(entrant: number): string {
    const row = tableOf(range(faces.length), cup.fixtures).find((one) => one.entrant === entrant);
    if (row && cup.setup.form === 'round-robin') return t('cup.next.record', { ...row });
    const won = cup.fixtures.findLast((one) => winnerOf(one) === entrant);
    if (!won) return t('cup.next.fresh', { lost: fixture.stage === 'third-place' });
    const beaten = faces[(won.verdict === 'a' ? won.sides.b : won.sides.a) ?? -1];
    return beaten ? t('cup.next.past', { name: beaten.name }) : t('cup.next.bye');
  }

  onMount(() => {
    playSound('reveal');
    announce(call);
  });
</script>

<Screen title={t('cup.next')} {subtitle} scene="home" backLabel={t('cup.name')} {onback}>
  <div class="next">
    {#each SIDES as side (side)}
      <div class="corner {side}">
        <Banner face={itemAt(faces, sides[side])} size="var(--fs-screen)" flipped={side === 'b'}>
          <p class="form soft">{formOf(sides[side])}</p>
        </Banner>
      </div>
    {/each}
    <div class="middle">
      <h2><Plaque variant="gold" size="var(--fs-head)">{stageName(fixture)}</Plaque></h2>
      <Figure path={swords} size="8rem" />
    </div>
    <div class="call notched">
      <div>
        <p class="display">{call}</p>
        <p class="soft">
          {#if fixture.draws > 0}
            {t('cup.next.replay', { left: CUP_RULES.mostDraws - fixture.draws })}
          {:else}
            {t(`cup.stakes.${fixture.stage}`, CUP_RULES.points)}
          {/if}
        </p>
      </div>
      <MainButton
        label={t('cup.next.play', { people, begun: cup.moves.length > 0 })}
        onclick={onplay}
      />
    </div>
  </div>
</Screen>

<style>
  .next {
    display: grid;
    grid-template: minmax(0, 27rem) auto / minmax(0, 1fr) 17rem minmax(0, 1fr);
    align-content: center;
    gap: var(--s6) var(--s5);
    width: min(100%, 62rem);
    margin-inline: auto;
  }

  .corner {
    grid-row: 1;
    animation: arrive calc(var(--t-screen) * 1.5) var(--ease-pop);
  }

  .a {
    --from: -3rem;
    grid-column: 1;
  }

  .b {
    --from: 3rem;
    grid-column: 3;
  }

  .form {
    padding: var(--s3);
    font-size: var(--fs-lead);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .middle {
    display: grid;
    grid-area: 1 / 2;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: var(--s5);
  }

  h2 {
    max-width: 100%;
  }

  .call {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr) 20rem;
    align-items: center;
    gap: var(--s4);
    padding: var(--s3) var(--s4) var(--s3) var(--s5);
    overflow-wrap: anywhere;
  }

  .display {
    font-size: var(--fs-name);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: var(--from) 0;
    }
  }
</style>
