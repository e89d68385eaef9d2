import devilMask from 'game-icon:devil-mask';
import dwarfFace from 'game-icon:dwarf-face';
import gauntlet from 'game-icon:gauntlet';
import podiumWinner from 'game-icon:podium-winner';
import topHat from 'game-icon:top-hat';
import type { DuelAchievement } from '../../../core/games/duel/achievements.ts';
import type { AchievementLook } from '../../shell/game-entry.ts';
import { t } from '../../ui/text.ts';

export default {
  gauntlet: {
    figure: gauntlet,
    name: () => t('achievements.gauntlet'),
    text: () => t('achievements.gauntlet.text'),
  },
  ringmaster: {
    figure: topHat,
    name: () => t('achievements.ringmaster'),
    text: (goal) => t('achievements.ringmaster.text', { goal }),
  },
  'last-one-standing': {
    figure: podiumWinner,
    name: () => t('achievements.last-one-standing'),
    text: (goal) => t('achievements.last-one-standing.text', { goal }),
  },
  menagerie: {
    figure: devilMask,
    name: () => t('achievements.menagerie'),
    text: () => t('achievements.menagerie.text'),
  },
  'against-the-odds': {
    figure: dwarfFace,
    name: () => t('achievements.against-the-odds'),
    text: () => t('achievements.against-the-odds.text'),
  },
} satisfies Record<DuelAchievement, AchievementLook>;
