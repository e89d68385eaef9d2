<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import { untrack } from 'svelte';
  import type { Entrant } from '../../../../../core/games/duel/creatures/summon.ts';
  import type { Level } from '../../../../../core/games/duel/dice/game.ts';
  import { drawnKind } from '../../../../../core/games/duel/dice/host.ts';
  import { bySide, SIDES, type Sides } from '../../../../../core/shared/sides.ts';
  import Figure from '../../../../ui/Figure.svelte';
  import MainButton from '../../../../ui/MainButton.svelte';
  import Panel from '../../../../ui/Panel.svelte';
  import Screen from '../../../../ui/Screen.svelte';
  import { playSound } from '../../../../ui/sound/sound.ts';
  import { t } from '../../../../ui/text.ts';
  import { looksOf } from '../../looks.ts';
  import OddsBar from '../../OddsBar.svelte';
  import Corner from '../../pick/Corner.svelte';
  import { draftPair } from '../../pick/draft.svelte.ts';
  import Standee from '../../Standee.svelte';
  import { titleOf } from '../../words.ts';
  import { openingOdds } from '../answer.svelte.ts';
  import { specialText } from '../words.ts';

  /** Before a single fight: each person picks a creature, and an NPC's is drawn. */
  interface Props {
    players: Sides<string>;
    levels: Sides<Level | undefined>;
    seed: string;
    occasion: string;
    backLabel: string;
    onfight: (creatures: Sides<Entrant>) => void;
    onback: () => void;
  }

  const { players, levels, seed, occasion, onfight, ...screen }: Props = $props();
  const drafts = untrack(() => draftPair({ a: drawnKind(seed, 'a'), b: drawnKind(seed, 'b') }));
  const looks = $derived(looksOf(drafts));
  const odds = openingOdds(() => drafts);

  function fight(): void {
    const { a, b } = bySide((side) => drafts[side].entrant);
    playSound(a && b ? 'lock' : 'error');
    if (a && b) onfight({ a, b });
  }
</script>

<Screen title={t('dice.hosted.title')} subtitle={occasion} scene="duel" {...screen}>
  <div class="ring">
    <div class="faceoff">
      {#each SIDES as side (side)}
        <Standee kind={drafts[side].kind} look={looks[side]} />
        {#if side === 'a'}
          <div class="middle">
            <Figure path={dice} size="4.5rem" />
            <MainButton label={t('duel.setup.fight')} onclick={fight} />
          </div>
        {/if}
      {/each}
    </div>
    <OddsBar names={players} {looks} chance={odds.value} bestPlay />
    <div class="corners">
      {#each SIDES as side, index (side)}
        {#if levels[side]}
          <Panel heading={players[side]}>
            <div class="drawn">
              <b class="display">{titleOf(drafts[side])}</b>
              <p>{specialText(drafts[side].kind)}</p>
              <p class="soft">{t('dice.hosted.drawn')}</p>
            </div>
          </Panel>
        {:else}
          <Corner
            {side}
            heading={players[side]}
            draft={drafts[side]}
            firstKey={1 + 4 * index}
            describe={specialText}
            onenter={fight}
          />
        {/if}
      {/each}
    </div>
  </div>
</Screen>

<style>
  .ring {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--s3);
    width: min(100%, 58rem);
    margin-inline: auto;
  }

  .faceoff {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 16rem 1fr;
    align-items: center;
  }

  .middle,
  .drawn {
    display: grid;
    justify-items: center;
    gap: var(--s3);
  }

  .corners {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--s3);
  }

  .drawn {
    margin-block: auto;
    text-align: center;
  }

  b {
    font-size: var(--fs-head);
  }
</style>
