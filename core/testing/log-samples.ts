import type { MatchRecord } from '../arena/record.ts';

/** The two lines that docs/log.md shows. */
export const FULL_LINE =
  '<13/05/09/14/06/2021><Ti><Treant Protector;Wood;700;62;1.5;38|Trasex;Metal;473;40;2;27|Troll;Earth;620;48;2.5;15><Teo><Sniper;Fire;454;36;2;29|Lanaya;Water;492;53;4;29|Naga Siren;Water;549;56;6;32><Ti win;winner=1;environment=Fire;limit=1000;left=389.5|0|330|0|96|0;offset=+07:00;rules=1>';
export const BARE_LINE =
  '<9/5/0/14/6/2021><Ti><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><Ti win>';

/** What `FULL_LINE` holds. */
export const FULL_RECORD: MatchRecord = {
  time: { epochMs: Date.parse('2021-06-14T13:05:09+07:00'), offset: 420 },
  players: { a: 'Ti', b: 'Teo' },
  setup: {
    teams: {
      a: [
        {
          name: 'Treant Protector',
          element: 'Wood',
          health: 700,
          attack: 62,
          defense: 1.5,
          speed: 38,
        },
        { name: 'Trasex', element: 'Metal', health: 473, attack: 40, defense: 2, speed: 27 },
        { name: 'Troll', element: 'Earth', health: 620, attack: 48, defense: 2.5, speed: 15 },
      ],
      b: [
        { name: 'Sniper', element: 'Fire', health: 454, attack: 36, defense: 2, speed: 29 },
        { name: 'Lanaya', element: 'Water', health: 492, attack: 53, defense: 4, speed: 29 },
        { name: 'Naga Siren', element: 'Water', health: 549, attack: 56, defense: 6, speed: 32 },
      ],
    },
    environment: 'Fire',
    limit: 1000,
  },
};
