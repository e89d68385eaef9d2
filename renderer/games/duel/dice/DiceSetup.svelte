<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import type { Level } from '../../../../core/games/duel/dice/game.ts';
  import { DICE } from '../../../../core/games/duel/rules.ts';
  import { signatureOf, type Player } from '../../../../core/players/identity.ts';
  import type { Sides } from '../../../../core/shared/sides.ts';
  import PlayerChooser from '../../../players/PlayerChooser.svelte';
  import FirstVisit from '../../../runs/FirstVisit.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { say, t } from '../../../ui/text.ts';
  import type { Draft } from '../pick/draft.svelte.ts';
  import Setup from '../pick/Setup.svelte';
  import RivalPanel from './RivalPanel.svelte';
  import { openingOdds } from './answer.svelte.ts';
  import type { DiceVisit } from './visit.svelte.ts';
  import { slotRules, specialText } from './words.ts';

  interface Props {
    visit: DiceVisit;
    drafts: Sides<Draft>;
    rival: Level | 'player';
    second: Player | undefined;
  }

  let { visit, drafts, rival = $bindable(), second = $bindable() }: Props = $props();
  /** Set while the second player is being chosen: what follows once they are. */
  let onchosen = $state<() => void>();
  const odds = openingOdds(() => drafts);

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
    else if (second) void visit.start({ first, opponent, rival: signatureOf(second) });
    else onchosen = () => fight(first, opponent);
  }

  function choose(player: Player): void {
    second = player;
    onchosen?.();
    onchosen = undefined;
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
  onfight={fight}
  oncontinue={() => visit.resume()}
>
  {#snippet terms()}
    <RivalPanel
      bind:rival
      {second}
      bestAgainst={(level) => visit.bestAgainst(level)}
      onchange={() => (onchosen = () => undefined)}
    />
  {/snippet}
</Setup>

{#if onchosen}
  <Dialog title={t('dice.rival.player.choose')} onclose={() => (onchosen = undefined)}>
    <PlayerChooser
      label={t('dice.rival.player.name')}
      taken={session.players.slice(0, 1).map(({ id }) => id)}
      onchoose={choose}
    >
      <Button type="submit" variant="primary" wide hint="Enter">{t('common.continue')}</Button>
    </PlayerChooser>
  </Dialog>
{/if}

<FirstVisit
  game="dice"
  title={t('dice.intro.title')}
  steps={[
    {
      figure: dice,
      title: t('dice.intro.roll'),
      text: t('dice.intro.text', { hitPoints: DICE.hitPoints }),
    },
    ...slotRules(),
  ]}
/>
