import bloodySword from 'game-icon:bloody-sword';
import checkedShield from 'game-icon:checked-shield';
import chessKnight from 'game-icon:chess-knight';
import fallingStar from 'game-icon:falling-star';
import flame from 'game-icon:flame';
import giant from 'game-icon:giant';
import laurelCrown from 'game-icon:laurel-crown';
import shakingHands from 'game-icon:shaking-hands';
import spyglass from 'game-icon:spyglass';
import sunCloud from 'game-icon:sun-cloud';
import type { ArenaAchievement } from '../../../core/games/arena/achievements.ts';
import { FIRST_RATING } from '../../../core/progress/rating.ts';
import type { AchievementLook } from '../../shell/game-entry.ts';
import { t } from '../../ui/text.ts';

export default {
  'first-blood': {
    figure: bloodySword,
    name: () => t('achievements.first-blood'),
    text: () => t('achievements.first-blood.text'),
  },
  conqueror: {
    figure: laurelCrown,
    name: () => t('achievements.conqueror'),
    text: (goal) => t('achievements.conqueror.text', { goal }),
  },
  unstoppable: {
    figure: flame,
    name: () => t('achievements.unstoppable'),
    text: (goal) => t('achievements.unstoppable.text', { goal }),
  },
  flawless: {
    figure: checkedShield,
    name: () => t('achievements.flawless'),
    text: () => t('achievements.flawless.text'),
  },
  'five-skies': {
    figure: sunCloud,
    name: () => t('achievements.five-skies'),
    text: () => t('achievements.five-skies.text'),
  },
  'talent-scout': {
    figure: spyglass,
    name: () => t('achievements.talent-scout'),
    text: (goal) => t('achievements.talent-scout.text', { goal }),
  },
  strategist: {
    figure: chessKnight,
    name: () => t('achievements.strategist'),
    text: (goal) => t('achievements.strategist.text', { goal }),
  },
  'bragging-rights': {
    figure: shakingHands,
    name: () => t('achievements.bragging-rights'),
    text: () => t('achievements.bragging-rights.text'),
  },
  'giant-slayer': {
    figure: giant,
    name: () => t('achievements.giant-slayer'),
    text: () => t('achievements.giant-slayer.text'),
  },
  'rising-star': {
    figure: fallingStar,
    name: () => t('achievements.rising-star'),
    text: (goal) => t('achievements.rising-star.text', { goal, rating: FIRST_RATING + goal }),
  },
} satisfies Record<ArenaAchievement, AchievementLook>;
