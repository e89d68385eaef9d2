import { feeds } from '../../core/battle/elements.ts';
import type { RelicId } from '../../core/games/campaign/content/relics.ts';
import type { Battle } from '../../core/games/campaign/state.ts';
import { distinct } from '../../core/shared/lists.ts';

/** A way to win: the relic that it is built on, and how to tell it in the last battle of a run. */
export interface Build {
  readonly name: string;
  readonly relic: RelicId;
  readonly shows: (last: Battle) => boolean;
}

function acted({ match }: Battle, ...sources: string[]): boolean {
  return sources.every((wanted) =>
    match.events.some(({ owner, source }) => owner.side === 'a' && source.startsWith(wanted)),
  );
}

export const BUILDS: readonly Build[] = [
  {
    name: 'One element alone',
    relic: 'ancestral-drum',
    shows: ({ match }) => distinct(match.setup.teams.a.map(({ element }) => element)).length === 1,
  },
  {
    name: 'A chain of feeding',
    relic: 'jade-chain',
    shows: ({ match }) => {
      const elements = match.setup.teams.a.map(({ element }) => element);
      const feedsOne = (source: (typeof elements)[number]) =>
        elements.some((one) => feeds(source, one));
      return distinct(elements).length === 3 && elements.filter(feedsOne).length === 2;
    },
  },
  {
    name: 'A fall that pays twice',
    relic: 'ember-urn',
    shows: (last) => acted(last, 'relic:ember-urn', 'trait:ember-fox'),
  },
  {
    name: 'Armor passed on, with spikes',
    relic: 'spiked-mail',
    shows: (last) => acted(last, 'relic:spiked-mail', 'trait:granite-warden'),
  },
  {
    name: 'Running out the clock',
    relic: 'judges-scales',
    shows: ({ match }) => match.timedOut && match.winner === 'draw',
  },
  {
    name: 'Three giants',
    relic: 'giants-belt',
    shows: ({ match }) =>
      match.fighters.a.every(({ boosts }) =>
        boosts.some(({ source }) => source === 'relic:giants-belt'),
      ),
  },
  {
    name: 'One victory into the next',
    relic: 'relay-torch',
    shows: (last) => acted(last, 'relic:relay-torch', 'trait:ash-djinn'),
  },
];
