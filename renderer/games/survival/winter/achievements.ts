import book from 'game-icon:book-cover';
import fireplace from 'game-icon:fireplace';
import footprints from 'game-icon:footsteps';
import sunrise from 'game-icon:sunrise';
import sunset from 'game-icon:sunset';
import {
  EARLY_DAYS,
  type WinterAchievement,
} from '../../../../core/games/survival/winter/achievements.ts';
import type { AchievementLook } from '../../../shell/game-entry.ts';
import { t } from '../../../ui/text.ts';
import { LEVEL_FIGURES } from '../art.ts';

function look(id: WinterAchievement, figure: string): AchievementLook {
  return {
    figure,
    name: () => t(`winter.achievement.${id}`),
    text: (goal) => t(`winter.achievement.${id}.text`, { goal, days: EARLY_DAYS }),
  };
}

export default {
  'first-snow': look('first-snow', fireplace),
  midwinter: look('midwinter', LEVEL_FIGURES[5]),
  'last-light': look('last-light', sunset),
  'ahead-of-the-snow': look('ahead-of-the-snow', footprints),
  bestiary: look('bestiary', book),
  'cold-morning': look('cold-morning', sunrise),
} satisfies Record<WinterAchievement, AchievementLook>;
