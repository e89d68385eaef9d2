import bread from 'game-icon:bread';
import crossroad from 'game-icon:crossroad';
import mining from 'game-icon:mining';
import sprint from 'game-icon:sprint';
import wolfTrap from 'game-icon:wolf-trap';
import woodCabin from 'game-icon:wood-cabin';
import { SWIFT_DAYS, type SurvivalAchievement } from '../../../core/games/survival/achievements.ts';
import type { AchievementLook } from '../../shell/game-entry.ts';
import { t } from '../../ui/text.ts';

export default {
  homecoming: {
    figure: woodCabin,
    name: () => t('achievements.homecoming'),
    text: () => t('achievements.homecoming.text'),
  },
  'three-paths': {
    figure: crossroad,
    name: () => t('achievements.three-paths'),
    text: () => t('achievements.three-paths.text'),
  },
  'swift-return': {
    figure: sprint,
    name: () => t('achievements.swift-return'),
    text: () => t('achievements.swift-return.text', { days: SWIFT_DAYS }),
  },
  'monster-hunter': {
    figure: wolfTrap,
    name: () => t('achievements.monster-hunter'),
    text: (goal) => t('achievements.monster-hunter.text', { goal }),
  },
  prospector: {
    figure: mining,
    name: () => t('achievements.prospector'),
    text: () => t('achievements.prospector.text'),
  },
  'daily-bread': {
    figure: bread,
    name: () => t('achievements.daily-bread'),
    text: () => t('achievements.daily-bread.text'),
  },
} satisfies Record<SurvivalAchievement, AchievementLook>;
