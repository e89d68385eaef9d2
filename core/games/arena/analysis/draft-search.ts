import { itemAt, range } from '../../../shared/lists.ts';
import { DRAFT_STEPS, MIN_DRAFT_HEROES, openHeroes } from '../draft.ts';
import type { Hero } from '../../../battle/hero.ts';
import type { Draft } from '../record.ts';
import { DraftTree, LARGEST_DRAFT_POOL } from './draft-tree.ts';
import { rankHeroes } from './strength.ts';
import { startTimer, type Watch } from './watch.ts';

/** Under two seconds, to leave time for starting the search and for delivering its answer. */
const STEP_ALLOWANCE_MS = 1700;

/** This many heroes, as on the stock roster, are searched to the end whatever the clock says. */
const ALWAYS_SEARCHED = 10;
const WIDENING = 2;

export interface DraftOption {
  readonly name: string;
  /** What the side that takes this step scores, if both sides play their best from then on. */
  readonly value: number;
}

export interface DraftOptions {
  /** False when the search kept to the strongest of the open heroes. */
  readonly exact: boolean;
  /** Best first. */
  readonly options: readonly DraftOption[];
}

/**
 * The value of each way to take a Draft's next step. The search widens from the strongest open
 * heroes to them all while time allows. The hero named `including` is always among the options.
 */
export function searchDraft(
  heroes: readonly Hero[],
  limit: number,
  draft: Draft,
  watch: Watch,
  including?: string,
): DraftOptions {
  const turn = DRAFT_STEPS[draft.steps.length];
  if (!turn || heroes.length < MIN_DRAFT_HEROES) return { exact: true, options: [] };
  const isOutOfTime = startTimer(watch, STEP_ALLOWANCE_MS);
  const open = rankHeroes(openHeroes(draft, heroes), limit);
  const pool = [
    ...draft.steps.flatMap((name) => heroes.find((hero) => hero.name === name) ?? []),
    ...open.filter(({ name }) => name === including),
    ...open.filter(({ name }) => name !== including),
  ].slice(0, LARGEST_DRAFT_POOL);

  let options: DraftOption[] = [];
  const tree = new DraftTree(pool, limit, () => options.length > 0 && isOutOfTime());
  const taken = range(draft.steps.length);
  const optionsAmong = (size: number): DraftOption[] | undefined => {
    const found: DraftOption[] = [];
    for (let hero = taken.length; hero < size; hero++) {
      const value = tree.valueAfter([...taken, hero], size);
      if (value === undefined) return undefined;
      found.push({ name: itemAt(pool, hero).name, value: turn.byFirst ? value : 0 - value });
    }
    return found.sort((one, other) => other.value - one.value);
  };
  for (let size = ALWAYS_SEARCHED; options.length < pool.length - taken.length; size += WIDENING) {
    const wider = optionsAmong(Math.min(size, pool.length));
    if (!wider) break;
    options = wider;
  }
  return { exact: options.length === open.length, options };
}
