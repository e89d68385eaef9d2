import fc from 'fast-check';
import type { Entrant } from '../games/duel/creatures/summon.ts';
import type { DuelRecord } from '../games/duel/record.ts';
import { KINDS } from '../games/duel/rules.ts';
import type { DuelSettings } from '../games/duel/settings.ts';
import { parseName } from '../shared/names.ts';

const anyName = fc.oneof(
  fc.constantFrom('__proto__', '../x', '<img src=x onerror=alert(1)>'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }).map((text) => {
    const name = parseName(text);
    return name.ok ? name.value : 'Ti';
  }),
);

const anyEntrant: fc.Arbitrary<Entrant> = fc.record(
  { name: anyName, kind: fc.constantFrom(...KINDS) },
  { noNullPrototype: true },
);

/** Any game, or any whose hit points stay within a bound. */
export function anyDuel(mostHitPoints = 500): fc.Arbitrary<DuelRecord> {
  const settings: fc.Arbitrary<DuelSettings> = fc.record({
    strength: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 100 })),
    hitPoints: fc.integer({ min: 1, max: mostHitPoints }),
    rolled: fc.boolean(),
  });
  return fc.record({
    time: fc.record({
      epochMs: fc.integer({ min: 0, max: 4e12 }),
      offset: fc.integer({ min: -720, max: 840 }),
    }),
    player: anyName,
    seed: fc.string({ minLength: 1 }),
    settings,
    first: anyEntrant,
    opponents: fc.array(anyEntrant, { minLength: 1, maxLength: 4 }),
  });
}
