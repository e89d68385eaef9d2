import {
  CHARACTERS,
  CLASSIC_WORLD,
  solvePar,
  type CharacterId,
} from '../../../core/games/survival/public.ts';
import { CHARACTER_IDS } from '../../../core/games/survival/tables.ts';
import { WinterSolver } from '../../../core/games/survival/winter/public.ts';
import { itemAt } from '../../../core/shared/lists.ts';
import { sameName } from '../../../core/shared/names.ts';
import { formatChance, formatCount, formatNumber } from '../../../core/shared/numbers.ts';
import { BadInput, type Command } from '../command.ts';

const MOST_DAYS = 30;

function readCharacter(operands: readonly string[]): CharacterId {
  const typed = itemAt(operands, 0);
  const id = CHARACTER_IDS.find(
    (known, index) => sameName(known, typed) || typed === String(index + 1),
  );
  if (id) return id;
  throw new BadInput(`“${typed}” is not a character: choose from ${CHARACTER_IDS.join(', ')}.`);
}

export const parCommand: Command = {
  name: 'par',
  summary: `Give Survival’s par, in days. Characters: ${CHARACTER_IDS.join(', ')}.`,
  operands: ['CHARACTER'],
  options: {},
  run({ operands }) {
    const character = CHARACTERS[readCharacter(operands)];
    const days = solvePar(character).par;
    return {
      json: { days },
      lines: [`The ${character.name}’s par is ${formatNumber(days)} days.`],
    };
  },
};

export const oddsSurvivalCommand: Command = {
  name: 'odds survival',
  summary: 'Give the chance to win classic Survival by a last day, with best play.',
  operands: ['CHARACTER'],
  options: { days: { value: 'N', help: `The last day, from 1 to ${MOST_DAYS}.` } },
  run({ operands, options }) {
    const character = CHARACTERS[readCharacter(operands)];
    const typed = options.get('days');
    if (typed === undefined) throw new BadInput('odds survival needs --days N.');
    const days = Number(typed);
    if (!/^\s*\d+\s*$/.test(typed) || days < 1 || days > MOST_DAYS) {
      throw new BadInput(`--days must be a whole number from 1 to ${MOST_DAYS}.`);
    }
    const win = new WinterSolver(character, CLASSIC_WORLD).chanceWithin(days);
    const chance = formatChance({ value: win, certain: win === 0 });
    return {
      json: { win },
      lines: [
        `The ${character.name} wins within ${formatCount(days, 'day')} with a chance of ${chance}.`,
      ],
    };
  },
};
