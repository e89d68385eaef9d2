import { itemAt } from '../../../core/shared/lists.ts';
import { sameName } from '../../../core/shared/names.ts';
import { formatNumber } from '../../../core/shared/numbers.ts';
import { CHARACTERS, solvePar } from '../../../core/games/survival/public.ts';
import { CHARACTER_IDS } from '../../../core/games/survival/tables.ts';
import { BadInput, type Command } from '../command.ts';

export const parCommand: Command = {
  name: 'par',
  summary: `Give Survival’s par, in days. Characters: ${CHARACTER_IDS.join(', ')}.`,
  operands: ['CHARACTER'],
  options: {},
  run({ operands }) {
    const typed = itemAt(operands, 0);
    const id = CHARACTER_IDS.find(
      (known, index) => sameName(known, typed) || typed === String(index + 1),
    );
    if (!id)
      throw new BadInput(`“${typed}” is not a character: choose from ${CHARACTER_IDS.join(', ')}.`);
    const days = solvePar(CHARACTERS[id]).par;
    return {
      json: { days },
      lines: [`The ${CHARACTERS[id].name}’s par is ${formatNumber(days)} days.`],
    };
  },
};
