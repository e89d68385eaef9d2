import { otherSide, type Side } from '../../../shared/sides.ts';
import { bestAnswers } from '../analysis/answers.ts';
import { evenMix } from '../analysis/odds.ts';
import type { Team } from '../../../battle/hero.ts';
import { playMatch } from '../../../battle/match.ts';
import { weighLuck, withTeam } from './luck.ts';
import { spareHeroes, type Reviewed } from './offer.ts';
import { smallestChange, type Alternative, type SmallestChange } from './smallest-change.ts';

/** Many teams often tie for the best score. This many are played to find a clear winner. */
const SHORTLIST = 60;

/** What would have done better against the team that was met. No grade depends on it. */
export interface Hindsight {
  readonly change: SmallestChange;
  readonly answer: {
    /** The side's own team, if no other scores more. */
    readonly alternative: Alternative;
    /** False when a team of the roster's weaker heroes might score more. */
    readonly exact: boolean;
  };
}

export function reviewHindsight(reviewed: Reviewed, side: Side): Hindsight {
  const { setup } = reviewed;
  const own = setup.teams[side];
  const enemy = setup.teams[otherSide(side)];
  const spare = spareHeroes(reviewed, side);
  const change = smallestChange(setup, side, spare);
  const answers = bestAnswers([...own, ...spare], setup.limit, evenMix([enemy]), SHORTLIST);

  const tryTeam = (team: Team): Alternative => ({
    team,
    ...weighLuck(withTeam(setup, side, team), side),
  });
  const leadOf = ({ team }: Alternative): number => {
    const { survivors } = playMatch(withTeam(setup, side, team));
    return survivors[side] - survivors[otherSide(side)];
  };
  const played = tryTeam(own);
  const [best = played] = answers.teams
    .map(({ team }) => tryTeam(team))
    // On a large roster, the change may use a hero that is not among the strongest.
    .concat(change.alternative ?? [])
    .filter(({ score }) => score > played.score)
    .map((alternative) => ({ alternative, lead: leadOf(alternative) }))
    .sort((one, other) => other.alternative.score - one.alternative.score || other.lead - one.lead)
    .map(({ alternative }) => alternative);
  return { change, answer: { alternative: best, exact: answers.exact || best.score === 1 } };
}
