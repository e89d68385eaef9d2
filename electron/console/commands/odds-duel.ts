import { DEFAULT_DUEL_SETTINGS, duelOdds, KINDS } from '../../../core/games/duel/public.ts';
import { KIND_NAMES, parseKind } from '../../../core/games/duel/rules.ts';
import {
  parseDuelSettings,
  SETTING_LIMITS,
  type NumberSetting,
} from '../../../core/games/duel/settings.ts';
import { itemAt } from '../../../core/shared/lists.ts';
import { formatChance } from '../../../core/shared/numbers.ts';
import { required, type Command, type Option } from '../command.ts';

function numberOption(setting: NumberSetting): Option {
  const { min, max } = SETTING_LIMITS[setting];
  return {
    value: 'N',
    help: `From ${min} to ${max}. ${DEFAULT_DUEL_SETTINGS[setting]} by default.`,
  };
}

export const oddsDuelCommand: Command = {
  name: 'odds duel',
  summary: `Give the first one’s chance in a Duel. Kinds: ${KINDS.join(', ')}.`,
  operands: ['KIND', 'KIND'],
  options: {
    strength: numberOption('strength'),
    'hit-points': numberOption('hitPoints'),
    rolled: { help: 'Roll each blow, from 1 to the strength.' },
  },
  run({ operands, options }) {
    const first = required(parseKind(itemAt(operands, 0)));
    const second = required(parseKind(itemAt(operands, 1)));
    const settings = required(
      parseDuelSettings({
        strength: options.get('strength'),
        hitPoints: options.get('hit-points'),
        rolled: options.has('rolled'),
      }),
    );
    const chance = duelOdds(first, second, settings);
    return {
      json: { first: chance.value },
      lines: [
        `${KIND_NAMES[first]} beats ${KIND_NAMES[second]} with a chance of ${formatChance(chance)}.`,
      ],
    };
  },
};
