<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { DiceFight } from '../../../../core/games/duel/dice/fights.ts';
  import { afterRest, entrantOn } from '../../../../core/games/duel/dice/game.ts';
  import { DICE_DUEL, levelOf, type DiceShape } from '../../../../core/games/duel/dice/run.ts';
  import { DICE, KINDS, type Kind } from '../../../../core/games/duel/rules.ts';
  import { levelAfterDice } from '../../../../core/progress/next-step.ts';
  import type { Chance } from '../../../../core/shared/numbers.ts';
  import { SIDES } from '../../../../core/shared/sides.ts';
  import Earned from '../../../achievements/Earned.svelte';
  import NextStep from '../../../achievements/NextStep.svelte';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import { runOffers } from '../../../sharing/offers.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { say, t } from '../../../ui/text.ts';
  import AfterFight from '../pick/AfterFight.svelte';
  import StayOn from '../pick/StayOn.svelte';
  import DiceVerdict from './DiceVerdict.svelte';
  import Story from './review/Story.svelte';
  import { Answer } from './answer.svelte.ts';
  import { ignoreCancel, useSolver } from './solver.ts';
  import type { DiceVisit } from './visit.svelte.ts';
  import { LEVEL_EMBLEMS, npcEmblem, playersOf, specialText } from './words.ts';

  /** After a fight: the next opponent, or the end of the game. */
  interface Props {
    visit: DiceVisit;
    live: LiveRun<DiceShape>;
    fight: DiceFight;
  }

  const { visit, live, fight }: Props = $props();
  const solver = useSolver();
  const { setup, winner, gauges, fallen, outcome } = $derived(fight.latest);
  const over = $derived(outcome !== null);
  const level = $derived(levelOf(setup));
  /** Against the NPC, the panel is the player's creature's, even if it fell. */
  const side = $derived(level ? 'a' : (winner ?? 'a'));
  const champion = $derived({
    ...entrantOn(fight.latest, side),
    hitPoints: gauges[side].hitPoints,
  });
  /** For a creature that fell, the streak that it had. */
  const streak = $derived((side === winner ? fight.latest : fight.opening).streaks[side]);
  const rested = $derived(afterRest(champion.hitPoints));
  const review = new Answer('review', () => (over ? fight : undefined));
  const chances = new SvelteMap<Kind, Chance | undefined>();
  const harder = $derived(
    over && level ? levelAfterDice(level, live.listed.summary.longest.streak) : undefined,
  );
  let retiring = $state(false);

  const note = $derived.by(() => {
    if (live.refusal) return say(live.refusal);
    const marked = level && live.run.hints > 0;
    if (over) return marked ? t('dice.hint.marked') : undefined;
    return t(marked ? 'dice.after.rest.hinted' : 'dice.after.rest', { hitPoints: rested });
  });
  const shared = $derived({
    standing: {
      champion,
      streak,
      note,
      full: DICE.hitPoints,
      best: visit.best,
      newBest: visit.newBest,
      heading: side === winner ? undefined : t('dice.after.fallen'),
    },
    graves: fallen,
    onnew: () => (visit.view = 'new'),
  });

  function playAgain(rival = setup.rival): void {
    const { first, opponent } = setup;
    void visit.start({ first, opponent, rival });
  }

  // One at a time, so that the next fight never waits behind all five.
  onMount(() => {
    let wanted = true;
    void (async () => {
      for (const b of KINDS) {
        if (!wanted || over) return;
        const question = {
          kinds: { a: champion.kind, b },
          hitPoints: rested,
        };
        chances.set(b, await solver.ask('odds', question).catch(ignoreCancel));
      }
    })();
    return () => (wanted = false);
  });
</script>

{#snippet verdict()}<DiceVerdict state={fight.latest} />{/snippet}
{#snippet reward()}
  <Earned occasion={live.listed.key} named={1} />
  {#if harder}
    {const rival = $derived({ level: harder })}
    <NextStep
      {...LEVEL_EMBLEMS[harder]}
      title={t('next.dice.level', { npc: t(`dice.level.${harder}`) })}
      onclick={() => playAgain(rival)}
    />
  {/if}
{/snippet}

<Screen
  title={over ? t('dice.after.over') : t('duel.stay.title')}
  subtitle={t('dice.after.versus', playersOf(live.run))}
  scene="duel"
  onback={() => (visit.view = 'setup')}
>
  {#snippet aside()}
    {#each SIDES as one (one)}<PlayerBadge
        name={playersOf(live.run)[one]}
        emblem={npcEmblem(setup, one)}
        size="2rem"
        bare
      />{/each}
    <KeyedButton
      size="small"
      key="v"
      label={t('dice.review')}
      onclick={() => (visit.view = 'review')}
    />
    <KeyedButton
      size="small"
      key="w"
      label={t('dice.after.watch')}
      onclick={() => (visit.view = 'replay')}
    />
    <ShareButton round size="small" offers={() => runOffers(DICE_DUEL, live.run)} />
    {#if !over}
      <KeyedButton
        size="small"
        key="e"
        label={t('dice.after.retire')}
        onclick={() => (retiring = true)}
      />
    {/if}
  {/snippet}
  {#if over}
    <AfterFight {...shared} {verdict} {reward}>
      <Panel
        heading={t('dice.review.story.remark', { name: champion.name })}
        padding="var(--s2) var(--s4)"
      >
        {#if review.value}
          <Story {fight} review={review.value} {side} />
        {:else}
          <p class="soft">{t('dice.solving.text')}</p>
        {/if}
      </Panel>
      {#snippet main()}<MainButton
          label={t('dice.after.again')}
          onclick={() => playAgain()}
        />{/snippet}
    </AfterFight>
  {:else}
    <StayOn
      {...shared}
      {verdict}
      {reward}
      chanceAgainst={(kind) => chances.get(kind)}
      describe={specialText}
      remark={t('dice.after.remark')}
      onfight={({ kind, name }) => visit.stayOn({ next: kind, name })}
    />
  {/if}
</Screen>

{#if retiring}
  <ConfirmDialog
    bind:open={retiring}
    title={t('dice.after.retire.ask')}
    message={t('dice.after.retire.text', { name: champion.name, streak })}
    confirmLabel={t('dice.after.retire')}
    onconfirm={() => live.act('stop')}
  />
{/if}
