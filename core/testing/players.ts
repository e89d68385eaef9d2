import fc from 'fast-check';
import { changePlayer, type PlayerChange } from '../players/changes.ts';
import { newPlayerId } from '../players/identity.ts';
import { markSeen, signIn, type Profiles } from '../players/profiles.ts';

// Few values, so that two lists often hold versions of one profile.
const NAMES = ['Ti', 'TI', 'Sila', 'Sıla', 'Teo'];
const name = fc.constantFrom(...NAMES);
const id = fc.constantFrom(...NAMES.map((one) => newPlayerId(one)));

const visit = fc.record({ visitor: name, intro: fc.constantFrom('arena', 'cup') });
const change: fc.Arbitrary<PlayerChange> = fc.oneof(
  fc.record({ type: fc.constant('rename'), id, name }),
  fc.record({
    type: fc.constant('dress'),
    id,
    figure: fc.constantFrom('lion', 'frog'),
    color: fc.constant('red'),
  }),
  fc.record({ type: fc.constant('merge'), id, into: id }),
  fc.record({ type: fc.constant('delete'), id }),
  fc.record({ type: fc.constant('restore'), id }),
);

/** What sign-ins, renames, new looks, merges, deletions and their undoing leave. */
export const anyProfiles: fc.Arbitrary<Profiles> = fc
  .array(fc.oneof(visit, change, change), { maxLength: 24, size: 'max' })
  .map((steps) =>
    steps.reduce<Profiles>((known, step) => {
      const next = 'visitor' in step ? signIn(known, step.visitor) : changePlayer(known, step);
      if (!next.ok) return known;
      return 'visitor' in step ? markSeen(next.value, step.intro) : next.value;
    }, []),
  );
