import { diceOdds } from '../../../core/games/duel/dice/public.ts';
import { MOST_HIT_POINTS } from '../../../core/games/duel/dice/solver.ts';
import {
  DEFAULT_DUEL_SETTINGS,
  duelOdds,
  KINDS,
  type Kind,
} from '../../../core/games/duel/public.ts';
import { DICE, KIND_NAMES, parseKind } from '../../../core/games/duel/rules.ts';
import {
  parseDuelSettings,
  parseSetting,
  SETTING_LIMITS,
  type NumberSetting,
} from '../../../core/games/duel/settings.ts';
import { itemAt } from '../../../core/shared/lists.ts';
import { formatChance, type Chance } from '../../../core/shared/numbers.ts';
import { required, type Command, type Option, type Report } from '../command.ts';

function numberOption(setting: NumberSetting): Option {
  const { min, max } = SETTING_LIMITS[setting];
  return {
    value: 'N',
    help: `From ${min} to ${max}. ${DEFAULT_DUEL_SETTINGS[setting]} by default.`,
  };
}

function readKinds(operands: readonly string[]): [Kind, Kind] {
  return [required(parseKind(itemAt(operands, 0))), required(parseKind(itemAt(operands, 1)))];
}

function report(first: Kind, second: Kind, chance: Chance): Report {
  return {
    json: { first: chance.value },
    lines: [
      `${KIND_NAMES[first]} beats ${KIND_NAMES[second]} with a chance of ${formatChance(chance)}.`,
    ],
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
    const [first, second] = readKinds(operands);
    const settings = required(
      parseDuelSettings({
        strength: options.get('strength'),
        hitPoints: options.get('hit-points'),
        rolled: options.has('rolled'),
      }),
    );
    return report(first, second, duelOdds(first, second, settings));
  },
};

export const oddsDiceCommand: Command = {
  name: 'odds dice',
  summary: `Give the first one’s chance in a Dice Duel, with best play. Kinds: ${KINDS.join(', ')}.`,
  operands: ['KIND', 'KIND'],
  options: {
    'hit-points': {
      value: 'N',
      help: `For both, from 1 to ${MOST_HIT_POINTS}. ${DICE.hitPoints} by default.`,
    },
  },
  run({ operands, options }) {
    const [first, second] = readKinds(operands);
    const typed = options.get('hit-points') ?? String(DICE.hitPoints);
    const hitPoints = required(parseSetting('hitPoints', typed, MOST_HIT_POINTS));
    return report(first, second, diceOdds(first, second, hitPoints));
  },
};
