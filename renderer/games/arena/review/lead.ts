import type { Points } from '../../../../core/games/arena/coach/luck.ts';
import type { Verdict } from '../../../../core/games/arena/coach/verdict.ts';
import type { Hero } from '../../../../core/battle/hero.ts';
import { t } from '../../../ui/text.ts';
import { RESULT_IDS } from './wording.ts';

/** Why there is no verdict. */
export type NoVerdict = 'waiting' | 'stopped' | 'no-roster';

const nameOf = ({ name }: Hero): string => name;

/** How the match ended for a player, and what a strong opponent would do. */
export function leadSentence(player: string, points: Points, verdict: Verdict | NoVerdict): string {
  const ended = { player, result: RESULT_IDS[points] };
  if (typeof verdict === 'string') return t(`coach.lead.${verdict}`, ended);
  if (!('step' in verdict)) {
    return t(`coach.lead.${verdict.kind}`, { ...ended, heroes: verdict.threat.map(nameOf) });
  }
  const slip = { ...ended, small: verdict.step.grade === 'Good' };
  switch (verdict.kind) {
    case 'slip': {
      const { step, reply } = verdict;
      const answer = { replyAction: reply.action, reply: reply.bestName };
      return t('coach.lead.slip', { ...slip, action: step.action, hero: step.name, ...answer });
    }
    case 'last-slip': {
      const heroes = verdict.threat.map(nameOf);
      return t('coach.lead.last-slip', { ...slip, hero: verdict.step.name, heroes });
    }
    case 'order-slip':
      return t('coach.lead.order-slip', { ...slip, heroes: verdict.threat.map(nameOf) });
    case 'spared': {
      const { action, name, bestName } = verdict.step;
      return t('coach.lead.spared', { ...ended, action, hero: name, better: bestName });
    }
  }
}
