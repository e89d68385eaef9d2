import { parseArgs } from 'node:util';
import { BadInput, type Call, type Command, type Option } from './command.ts';

export const COMMON_OPTIONS: Readonly<Record<string, Option>> = {
  'data-dir': { value: 'DIR', help: 'Use this data folder.' },
  json: { help: 'Answer in JSON.' },
  help: { help: 'Show this help.' },
};

interface Words {
  readonly positionals: readonly string[];
  readonly options: readonly {
    name: string;
    rawName: string;
    value?: string;
    inlineValue?: boolean;
  }[];
}

/** Options may stand before the command's name, so this goes by the options of all commands. */
export function splitWords(args: readonly string[], commands: readonly Command[]): Words {
  const known = [COMMON_OPTIONS, ...commands.map(({ options }) => options)].flatMap((options) =>
    Object.entries(options),
  );
  const types = known.map(
    ([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const,
  );
  const { positionals, tokens } = parseArgs({
    args: [...args],
    options: { ...Object.fromEntries(types), help: { type: 'boolean', short: 'h' } },
    strict: false,
    tokens: true,
  });
  return { positionals, options: tokens.filter((token) => token.kind === 'option') };
}

export function findCommand(
  { positionals }: Words,
  commands: readonly Command[],
): Command | undefined {
  return commands.find(({ name }) =>
    name.split(' ').every((word, index) => word === positionals[index]),
  );
}

export function checkWords(words: Words, command: Command): Pick<Call, 'operands' | 'options'> {
  const allowed = new Map(Object.entries({ ...COMMON_OPTIONS, ...command.options }));
  const options = new Map<string, string>();
  for (const { name, rawName, value, inlineValue } of words.options) {
    const option = allowed.get(name);
    if (!option) throw new BadInput(`${command.name} has no option ${rawName}. Try --help.`);
    if (!option.value && value !== undefined) throw new BadInput(`${rawName} takes no value.`);
    if (option.value && (!value || (!inlineValue && value.startsWith('--')))) {
      throw new BadInput(`${rawName} needs a value: ${rawName} ${option.value}.`);
    }
    options.set(name, value ?? '');
  }
  const operands = words.positionals.slice(command.name.split(' ').length);
  const extra = operands[command.operands.length];
  if (extra !== undefined)
    throw new BadInput(`${command.name} did not expect “${extra}”. Try --help.`);
  if (operands.length < command.operands.length) {
    throw new BadInput(`${command.name} needs ${command.operands.join(' ')}. Try --help.`);
  }
  return { operands, options };
}
