import { isByLot, loserOf, winnerOf, type Fixture } from '../../../core/games/cup/fixtures.ts';
import type { CupSetup } from '../../../core/games/cup/game.ts';
import type { Seat } from '../../../core/runs/hosting.ts';
import { itemAt } from '../../../core/shared/lists.ts';
import { emblemOf, type Emblem } from '../../players/emblems.ts';
import { allGames } from '../../shell/game-entry.ts';
import type { MatchHost } from '../../shell/match-host.ts';
import { session } from '../../shell/session.svelte.ts';
import { t } from '../../ui/text.ts';

export interface NamedHost extends MatchHost {
  readonly id: string;
  readonly name: () => string;
}

/** An entrant as it is shown. */
export interface Face {
  readonly name: string;
  readonly emblem: Emblem;
}

/** The games in which a Cup can be played. */
export function loadHosts(): Promise<NamedHost[]> {
  return Promise.all(
    allGames().flatMap(({ id, name, host }) =>
      host ? [host().then((loaded) => ({ id, name, ...loaded.default }))] : [],
    ),
  );
}

export function hostNamed(hosts: readonly NamedHost[], id: string | undefined): NamedHost {
  return hosts.find((host) => host.id === id) ?? itemAt(hosts, 0);
}

export function faceOf(seat: Seat, { levels }: MatchHost): Face {
  if ('level' in seat) {
    const { name, emblem } = itemAt(
      levels,
      levels.findIndex(({ level }) => level === seat.level),
    );
    return { name: name(), emblem };
  }
  const { name } = session.playerOf(seat);
  return { name, emblem: emblemOf(name) };
}

export function facesOf({ entrants }: CupSetup, host: MatchHost): Face[] {
  return entrants.map((seat) => faceOf(seat, host));
}

/** "Knockout · Arena · Draft · 15 heroes · 1 minute" */
export function describeCup({ form, terms }: CupSetup, host: NamedHost): string {
  return t('cup.terms', {
    form: t(`cup.form.${form}`),
    game: host.name(),
    terms: host.describe(terms),
  });
}

export function stageName({ stage, round }: Fixture): string {
  return t(`cup.stage.${stage}`, { round });
}

/** What the latest match of a fixture came to. */
export function tellResult(fixture: Fixture, faces: readonly Face[]): string {
  const { sides, verdict } = fixture;
  const nameOf = (entrant: number | null): string => faces[entrant ?? -1]?.name ?? '';
  if (verdict === null || verdict === 'draw') {
    return t('cup.result.draw', {
      a: nameOf(sides.a),
      b: nameOf(sides.b),
      again: verdict === null,
    });
  }
  const winner = nameOf(winnerOf(fixture));
  if (isByLot(fixture)) return t('cup.result.lot', { winner, draws: fixture.draws });
  return t('cup.result.win', { winner, loser: nameOf(loserOf(fixture)) });
}
