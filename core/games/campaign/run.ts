import * as v from 'valibot';
import type { Beginning, ListedRun, Rules, RunGame } from '../../runs/game.ts';
import { seedSchema } from '../../runs/seeds.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { wholeNumber } from '../../shared/schemas.ts';
import { applyAction, outcomeOf, startWith } from './actions.ts';
import { actionSchema, actionsIn } from './legality.ts';
import { ACHIEVEMENTS, progressOf, type CampaignProgress } from './progress.ts';
import type { CampaignAction, CampaignSetup, CampaignState, CampaignStep } from './state.ts';
import { summarize, type CampaignSummary } from './summary.ts';
import { MAX_LEVEL, TABLES, type Tables } from './tables.ts';
import { UNLOCK_IDS } from './unlocks.ts';

/** Everyone plays the daily run at this level, with everything opened. */
export const DAILY_LEVEL = 3;

export interface CampaignShape {
  choices: { readonly level: number };
  setup: CampaignSetup;
  state: CampaignState;
  action: CampaignAction;
  step: CampaignStep;
  summary: CampaignSummary;
  progress: CampaignProgress;
}

export type ListedCampaign = ListedRun<CampaignShape>;

function rulesWith(tables: Tables): Rules<CampaignShape> {
  return { start: (setup) => startWith(tables, setup), actionsIn, applyAction, outcomeOf };
}

function setUp(
  { level }: CampaignShape['choices'],
  { seed, daily, progress }: Beginning<CampaignShape>,
): Result<CampaignSetup> {
  if (daily) return ok({ seed, level: DAILY_LEVEL, opened: UNLOCK_IDS });
  if (level > progress.level) return fail('campaign-level', { level, open: progress.level });
  return ok({ seed, level, opened: progress.opened });
}

const levelSchema = wholeNumber(1, MAX_LEVEL);

export const CAMPAIGN: RunGame<CampaignShape> = {
  id: 'campaign',
  mode: 'arena',
  variant: 'campaign',
  rules: [rulesWith(TABLES)],
  migrations: [],
  choicesSchema: v.object({ level: levelSchema }),
  setupSchema: v.looseObject({
    seed: seedSchema,
    level: levelSchema,
    opened: v.array(v.picklist(UNLOCK_IDS)),
  }),
  actionSchema,
  setUp,
  summarize,
  // A best's category is its level.
  scoreOf: ({ outcome, summary }) =>
    outcome === 'won' || outcome === 'lost'
      ? { category: String(summary.level), points: summary.score }
      : null,
  progressOf,
  achievements: ACHIEVEMENTS,
};
