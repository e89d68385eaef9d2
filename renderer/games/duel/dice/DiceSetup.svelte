<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import type { Level } from '../../../../core/games/duel/dice/game.ts';
  import { parseSecondPlayer } from '../../../../core/games/duel/dice/run.ts';
  import { DICE } from '../../../../core/games/duel/rules.ts';
  import { bySide, type Sides } from '../../../../core/shared/sides.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Intro from '../../../ui/Intro.svelte';
  import { say, t } from '../../../ui/text.ts';
  import type { Draft } from '../pick/draft.svelte.ts';
  import Setup from '../pick/Setup.svelte';
  import RivalPanel from './RivalPanel.svelte';
  import { Answer } from './solver.svelte.ts';
  import type { DiceVisit } from './visit.svelte.ts';
  import { slotRules, specialText } from './words.ts';

  interface Props {
    visit: DiceVisit;
    drafts: Sides<Draft>;
    rival: Level | 'player';
    /** The second player's, as typed. */
    name: string;
  }

  let { visit, drafts, rival = $bindable(), name = $bindable() }: Props = $props();
  const second = $derived(parseSecondPlayer(name, session.player));
  // This also solves the fight that is about to begin.
  const odds = new Answer('odds', () => ({
    kinds: bySide((side) => drafts[side].kind),
    hitPoints: DICE.hitPoints,
  }));

  const saved = $derived.by(() => {
    const { live, opened } = visit;
    if (live?.state.outcome !== null) return opened ? null : undefined;
    const { fight, winner } = live.state;
    const { streak, champion } = live.listed.summary.standing;
    return winner === null
      ? { label: t('dice.continue', { fight }), loss: t('dice.continue.loss', { fight }), streak }
      : {
          label: t('duel.setup.continue', { streak }),
          loss: t('duel.setup.ask.streak', { name: champion.name, streak }),
          streak,
        };
  });

  function fight(first: Entrant, opponent: Entrant): void {
    if (rival !== 'player') void visit.start({ first, opponent, rival: { level: rival } });
    else if (second.ok) void visit.start({ first, opponent, rival: { player: second.value } });
  }
</script>

<Setup
  variant="dice"
  {drafts}
  chance={odds.value}
  describe={specialText}
  {saved}
  wantsNew={visit.view === 'new'}
  note={visit.refusal && say(visit.refusal)}
  ready={rival !== 'player' || second.ok}
  onfight={fight}
  oncontinue={() => visit.resume()}
>
  {#snippet terms(onenter)}
    <RivalPanel
      bind:rival
      bind:name
      problem={second.ok ? undefined : say(second.error)}
      bestAgainst={(level) => visit.bestAgainst(level)}
      {onenter}
    />
  {/snippet}
</Setup>

{#if !session.hasSeen('dice')}
  <Intro
    title={t('dice.intro.title')}
    steps={[
      {
        figure: dice,
        title: t('dice.intro.roll'),
        text: t('dice.intro.text', { hitPoints: DICE.hitPoints }),
      },
      ...slotRules(),
    ]}
    ondone={() => session.markSeen('dice')}
  />
{/if}
