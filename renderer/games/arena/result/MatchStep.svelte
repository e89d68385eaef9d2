<script lang="ts">
  import cardPick from 'game-icon:card-pick';
  import puzzle from 'game-icon:jigsaw-piece';
  import pagoda from 'game-icon:pagoda';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import { heroesNeededFor } from '../../../../core/games/arena/host.ts';
  import { stepAfterMatch, type ArenaStep } from '../../../../core/progress/next-step.ts';
  import NextStep from '../../../achievements/NextStep.svelte';
  import { GAME_FIGURES } from '../../../achievements/step-figures.ts';
  import { NPC_EMBLEMS } from '../../../players/emblems.ts';
  import { awards } from '../../../shell/awards.svelte.ts';
  import { go, type Route } from '../../../shell/navigation.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { choices, type Choices } from '../menu/choices.svelte.ts';
  import type { Aftermath } from './aftermath.svelte.ts';

  /** The next step after a match of the Arena's own, in which the player has side A. */
  interface Props {
    aftermath: Aftermath;
    roster: readonly Hero[];
    /** Asks for another match, on other terms. */
    onchange: (change: Partial<Choices>) => void;
  }

  interface Way {
    readonly figure: string;
    readonly color?: string;
    readonly to: Route | Partial<Choices>;
  }

  const WAYS: Readonly<Record<ArenaStep, Way>> = {
    veteran: { ...NPC_EMBLEMS.veteran, to: { opponent: 'veteran' } },
    master: { ...NPC_EMBLEMS.master, to: { opponent: 'master' } },
    rival: { ...NPC_EMBLEMS.rival, to: { opponent: 'rival' } },
    'five-houses': { figure: pagoda, to: { roster: 'five-houses' } },
    draft: { figure: cardPick, to: { format: 'draft' } },
    puzzles: { figure: puzzle, to: { screen: 'puzzles' } },
    campaign: { figure: GAME_FIGURES.campaign, to: { screen: 'campaign' } },
    cup: { figure: GAME_FIGURES.cup, to: { screen: 'cup', start: 'arena' } },
  };

  const { aftermath, roster, onchange }: Props = $props();
  const step = $derived.by(() => {
    const { record, change } = aftermath;
    const outcome = aftermath.outcomeFor('a');
    if (!record || !change || !outcome) return undefined;
    const match = {
      level: record.npc?.level,
      outcome,
      drafted: record.draft !== undefined,
      withFiveHouses: choices.roster === 'five-houses',
      canDraft: roster.length >= heroesNeededFor('draft'),
    };
    return stepAfterMatch(match, change.after.a, awards.own ?? {});
  });
</script>

{#if step}
  {const { to, ...look } = $derived(WAYS[step])}
  <NextStep
    {...look}
    title={t(`next.${step}`)}
    text={t(`next.${step}.text`)}
    onclick={() => ('screen' in to ? go(to) : onchange(to))}
  />
{/if}
