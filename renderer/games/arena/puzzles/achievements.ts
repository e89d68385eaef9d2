import rewind from 'game-icon:backward-time';
import brain from 'game-icon:brain';
import calendar from 'game-icon:calendar';
import ladder from 'game-icon:ladder';
import bulb from 'game-icon:light-bulb';
import stars from 'game-icon:stars-stack';
import type { PuzzleAchievement } from '../../../../core/games/arena/puzzles/achievements.ts';
import { FIRST_RATING } from '../../../../core/progress/rating.ts';
import type { AchievementLook } from '../../../shell/game-entry.ts';
import { t } from '../../../ui/text.ts';

export default {
  eureka: {
    figure: bulb,
    name: () => t('puzzles.achievement.eureka'),
    text: () => t('puzzles.achievement.eureka.text'),
  },
  stargazer: {
    figure: stars,
    name: () => t('puzzles.achievement.stargazer'),
    text: (goal) => t('puzzles.achievement.stargazer.text', { goal }),
  },
  'top-rung': {
    figure: ladder,
    name: () => t('puzzles.achievement.top-rung'),
    text: (goal) => t('puzzles.achievement.top-rung.text', { goal }),
  },
  'full-week': {
    figure: calendar,
    name: () => t('puzzles.achievement.full-week'),
    text: (goal) => t('puzzles.achievement.full-week.text', { goal }),
  },
  'better-late': {
    figure: rewind,
    name: () => t('puzzles.achievement.better-late'),
    text: () => t('puzzles.achievement.better-late.text'),
  },
  'sharp-mind': {
    figure: brain,
    name: () => t('puzzles.achievement.sharp-mind'),
    text: (goal) => t('puzzles.achievement.sharp-mind.text', { goal, rating: FIRST_RATING + goal }),
  },
} satisfies Record<PuzzleAchievement, AchievementLook>;
