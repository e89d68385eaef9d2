import { itemAt } from '../shared/lists.ts';

// A default is a place in these lists, so to change them changes how players look.
// prettier-ignore
export const PLAYER_FIGURES = [
  'fox-head', 'wolf-head', 'lion', 'tiger-head', 'bear-face', 'stag-head', 'eagle-head', 'raven',
  'heron', 'turtle', 'frog', 'monkey', 'mammoth', 'salamander', 'dragon-head', 'fairy',
  'archer', 'swordwoman', 'wizard-face', 'woman-elf-face', 'ninja-head', 'samurai-helmet',
  'viking-head', 'pirate-captain',
] as const;
// prettier-ignore
export const PLAYER_COLORS = [
  'red', 'orange', 'yellow', 'lime', 'green', 'teal', 'blue', 'violet', 'pink', 'silver',
] as const;

export interface Look {
  readonly figure: (typeof PLAYER_FIGURES)[number];
  readonly color: (typeof PLAYER_COLORS)[number];
}

/** Its figure or color may be one that only a later version knows. */
export interface StoredLook {
  readonly revision: number;
  readonly figure: string;
  readonly color: string;
}

interface Wearer {
  readonly id: string;
  readonly look?: StoredLook | undefined;
}

/** What the player chose, or else what their id gives. */
export function lookOf({ id, look }: Wearer): Look {
  const pick = <Id>(all: readonly Id[], chosen: unknown, digits: string): Id =>
    all.find((one) => one === chosen) ?? itemAt(all, Number.parseInt(digits, 16) % all.length);
  return {
    figure: pick(PLAYER_FIGURES, look?.figure, id.slice(0, 6)),
    color: pick(PLAYER_COLORS, look?.color, id.slice(6)),
  };
}

/** A look for a new player whose id gives a figure or color that is worn already. */
export function lookApartFrom(others: readonly Wearer[], id: string): StoredLook | undefined {
  const worn = new Set<string>(others.map(lookOf).flatMap(({ figure, color }) => [figure, color]));
  const { figure, color } = lookOf({ id });
  if (!worn.has(figure) && !worn.has(color)) return undefined;
  const free = (own: string, all: readonly string[]): string =>
    [own, ...all].find((one) => !worn.has(one)) ?? own;
  return { revision: 0, figure: free(figure, PLAYER_FIGURES), color: free(color, PLAYER_COLORS) };
}
