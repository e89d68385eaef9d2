import { createRandom, type Random } from '../../../shared/random.ts';
import { orThrow } from '../../../shared/result.ts';
import { applyAction, outcomeOf } from '../actions.ts';
import { forecast } from '../forecast.ts';
import { actionsIn } from '../legality.ts';
import type { CampaignAction, CampaignState, CampaignStep } from '../state.ts';
import type { Journey } from '../summary.ts';

/** Chooses from what a player sees: it never reads the state's seed, nor tries an action to see its draws. */
export type Bot = (state: CampaignState, random: Random) => CampaignAction;

export const randomBot: Bot = (state, random) => random.pick(actionsIn(state));

/** Takes a line-up with the best chance in this battle, and all else at random. */
export const tactician: Bot = (state, random) => {
  const actions = actionsIn(state);
  if (state.phase.kind !== 'battle') return random.pick(actions);
  let best = { action: random.pick(actions), worth: -1 };
  for (const action of random.sample(actions, actions.length)) {
    const { win = 0, draw = 0 } = forecast(state, action) ?? {};
    // Nothing beats a sure win, and the order is random, so the first one is as fair as any.
    if (win === 1) return action;
    const worth = win + draw / 100;
    if (worth > best.worth) best = { action, worth };
  }
  return best.action;
};

/** Lets a bot play a run to its end. */
export function playRun(
  first: CampaignState,
  bot: Bot,
): Journey & { readonly actions: CampaignAction[] } {
  const random = createRandom(first.seed, 'bot');
  const steps: CampaignStep[] = [];
  const actions: CampaignAction[] = [];
  let state = first;
  while (outcomeOf(state) === null) {
    const action = bot(state, random);
    const step = orThrow(applyAction(state, action));
    actions.push(action);
    steps.push(step);
    state = step.state;
  }
  return { state, steps, actions };
}
