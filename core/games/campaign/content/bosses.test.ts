import { expect, it } from 'vitest';
import {
  damages,
  fought,
  PLAIN_TABLES,
  staged,
  statsOf,
  type Staging,
} from '../../../testing/campaign.ts';
import type { Figures } from './charm.ts';
import { BOSS_IDS, type BossId } from './heroes.ts';

type Play = (figures: Partial<Figures>, staging?: Staging) => ReturnType<typeof fought>;

const EFFECTS: Record<BossId, (play: Play) => void> = {
  'mother-briar'(play) {
    const { match } = play({ amount: 10 });
    expect(match.fighters.b.map(({ healthLeft }) => healthLeft)).toEqual([80, 80, 80]);
  },
  'pyre-sultan'(play) {
    const firstBlows = (battle: ReturnType<Play>) =>
      [0, 1, 2].map((slot) => damages(battle, 'b', slot)[0]);
    expect(firstBlows(play({ amount: 20 }))).toEqual([40, 50, 62]);
    expect(firstBlows(play({ amount: 20 }, { members: [{ rank: 3 }, { rank: 3 }] }))).toEqual([
      40, 40, 40,
    ]);
  },
  'barrow-king': (play) =>
    expect(damages(play({ amount: 10, limit: 40 }), 'b').slice(0, 5)).toEqual([40, 40, 44, 44, 48]),
  'mirror-regent': (play) =>
    expect(
      statsOf(play({ amount: 40 }, { members: [{ element: 'Metal' }] }), 'a', 'attack'),
    ).toEqual([33, 50, 50]),
  'drowned-admiral': (play) =>
    expect(statsOf(play({ amount: 1 }, { members: [{}, { health: 60 }] }), 'b', 'attack')).toEqual([
      50, 70, 50,
    ]),
};

it.each(BOSS_IDS)('the rule of %s has its effect', (boss) => {
  EFFECTS[boss]((figures, staging) => {
    const bosses = { ...PLAIN_TABLES.bosses, [boss]: { amount: 0, limit: 0, cost: 0, ...figures } };
    const encounter = {
      kind: 'boss',
      boss,
      enemies: ['verdant-stag', 'verdant-stag', boss],
    } as const;
    return fought(staged({ tables: { ...PLAIN_TABLES, bosses }, encounter, ...staging }));
  });
});
