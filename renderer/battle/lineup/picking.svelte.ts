import { teammateFactors } from '../../../core/battle/factors.ts';
import { TEAM_SIZE, type Hero, type Team } from '../../../core/battle/hero.ts';
import { toTeam } from '../../../core/battle/team.ts';
import { announce } from '../../ui/announce.ts';
import { formatEffect, formatReason } from '../../ui/hero/stat-text.ts';
import { useKeys } from '../../ui/keys.svelte.ts';
import { playSound } from '../../ui/sound/sound.ts';
import { t } from '../../ui/text.ts';
import { type CardMarks, placeName } from './marks.ts';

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
  let refused = $state.raw<readonly Hero[]>();

  useKeys(() => [
    {
      keys: ['Backspace'],
      label: t('battle.team.take-back'),
      run: () => team().slice(-1).forEach(remove),
    },
    { keys: ['c'], label: t('battle.team.clear'), run: clear },
  ]);

  function placeOf({ name }: Hero): number {
    return team().findIndex((member) => member.name === name);
  }

  function refuse(): void {
    playSound('error');
    refused = team();
  }

  function add(hero: Hero): void {
    setTeam([...team(), hero]);
    const effects = teammateFactors(hero, team()).map((one) =>
      t('battle.team.effect', { reason: formatReason(one), effect: formatEffect(one) }),
    );
    playSound('pick');
    announce(
      [t('battle.team.added', { hero: hero.name, place: placeOf(hero) + 1 }), ...effects].join(' '),
    );
  }

  function remove(hero: Hero): void {
    setTeam(team().toSpliced(placeOf(hero), 1));
    playSound('unpick');
    announce(t('battle.team.removed', { hero: hero.name }));
  }

  function clear(): void {
    team().forEach(remove);
  }

  return {
    get refusal() {
      if (refused !== team()) return undefined;
      const count = TEAM_SIZE - team().length;
      return count === 0 ? t('battle.team.full') : t('battle.team.short', { count });
    },
    marksOf(hero) {
      const place = placeOf(hero);
      return place < 0 ? {} : { badge: placeName(place), chosen: true };
    },
    toggle(hero) {
      if (placeOf(hero) >= 0) remove(hero);
      else if (team().length < TEAM_SIZE) add(hero);
      else refuse();
    },
    clear,
    finish() {
      const complete = toTeam(team());
      if (complete.ok) return complete.value;
      refuse();
      return undefined;
    },
  };
}
