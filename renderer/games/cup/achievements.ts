import broom from 'game-icon:broom';
import crown from 'game-icon:imperial-crown';
import podium from 'game-icon:podium-winner';
import ticket from 'game-icon:ticket';
import trophy from 'game-icon:trophy-cup';
import { SWEEP_ENTRANTS, type CupAchievement } from '../../../core/games/cup/achievements.ts';
import { CUP_RULES } from '../../../core/games/cup/fixtures.ts';
import type { AchievementLook } from '../../shell/game-entry.ts';
import { t } from '../../ui/text.ts';

export default {
  contender: {
    figure: ticket,
    name: () => t('achievements.contender'),
    text: () => t('achievements.contender.text'),
  },
  silverware: {
    figure: trophy,
    name: () => t('achievements.silverware'),
    text: () => t('achievements.silverware.text'),
  },
  'clean-sweep': {
    figure: broom,
    name: () => t('achievements.clean-sweep'),
    text: () => t('achievements.clean-sweep.text', { entrants: SWEEP_ENTRANTS }),
  },
  'full-field': {
    figure: podium,
    name: () => t('achievements.full-field'),
    text: () => t('achievements.full-field.text', { entrants: CUP_RULES.mostEntrants }),
  },
  dynasty: {
    figure: crown,
    name: () => t('achievements.dynasty'),
    text: (goal) => t('achievements.dynasty.text', { goal }),
  },
} satisfies Record<CupAchievement, AchievementLook>;
