import { teammateFactors } from '../../../core/battle/factors.ts';
import { TEAM_SIZE, type Hero, type Team } from '../../../core/battle/hero.ts';
import { toTeam } from '../../../core/battle/team.ts';
import { formatCount } from '../../../core/shared/numbers.ts';
import { announce } from '../../ui/announce.ts';
import { formatEffect } from '../../ui/hero/stat-text.ts';
import { useKeys } from '../../ui/keys.svelte.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { ORDINALS, type CardMarks } from '../../games/arena/pick/offer.ts';

export interface Picking {
  /** Why the last move was refused. It stands until the team changes. */
  readonly refusal: string | undefined;
  readonly marksOf: (hero: Hero) => CardMarks;
  readonly toggle: (hero: Hero) => void;
  readonly clear: () => void;
  /** The team if it is complete; otherwise a refusal is raised. */
  readonly finish: () => Team | undefined;
}

/** The moves that build a team, with their sounds, their words for a screen reader and their keys. */
export function usePicking(
  team: () => readonly Hero[],
  setTeam: (team: readonly Hero[]) => void,
): Picking {
  let refused = $state.raw<{ team: readonly Hero[]; text: string }>();

  useKeys(() => [
    {
      keys: ['Backspace'],
      label: 'Take back the last hero',
      run: () => team().slice(-1).forEach(remove),
    },
    { keys: ['c'], label: 'Clear the team', run: clear },
  ]);

  function placeOf({ name }: Hero): number {
    return team().findIndex((member) => member.name === name);
  }

  function refuse(text: string): void {
    playSound('error');
    refused = { team: team(), text };
  }

  function add(hero: Hero): void {
    setTeam([...team(), hero]);
    const effects = teammateFactors(hero, team()).map(
      (one) => `${one.reason}: ${formatEffect(one)}.`,
    );
    playSound('pick');
    announce([`${hero.name} fights ${ORDINALS[placeOf(hero)] ?? ''}.`, ...effects].join(' '));
  }

  function remove(hero: Hero): void {
    setTeam(team().toSpliced(placeOf(hero), 1));
    playSound('unpick');
    announce(`${hero.name} leaves the team.`);
  }

  function clear(): void {
    team().forEach(remove);
  }

  return {
    get refusal() {
      return refused?.team === team() ? refused.text : undefined;
    },
    marksOf(hero) {
      const badge = ORDINALS[placeOf(hero)];
      return { badge, chosen: badge !== undefined };
    },
    toggle(hero) {
      if (placeOf(hero) >= 0) remove(hero);
      else if (team().length < TEAM_SIZE) add(hero);
      else refuse('Your team is full. Take a hero out to make room.');
    },
    clear,
    finish() {
      const complete = toTeam(team());
      if (complete.ok) return complete.value;
      refuse(`Pick ${formatCount(TEAM_SIZE - team().length, 'more hero', 'more heroes')} first.`);
      return undefined;
    },
  };
}
