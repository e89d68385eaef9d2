import clover from 'game-icon:clover';
import cubes from 'game-icon:cubes';
import diceFire from 'game-icon:dice-fire';
import halfHeart from 'game-icon:half-heart';
import owl from 'game-icon:owl';
import punchBlast from 'game-icon:punch-blast';
import type { DiceAchievement } from '../../../../core/games/duel/dice/achievements.ts';
import type { AchievementLook } from '../../../shell/game-entry.ts';
import { t } from '../../../ui/text.ts';

function look(id: DiceAchievement, figure: string, text: AchievementLook['text']): AchievementLook {
  return { figure, name: () => t(`dice.achievement.${id}`), text };
}

export default {
  'beginners-luck': look('beginners-luck', clover, () => t('dice.achievement.beginners-luck.text')),
  'hot-hand': look('hot-hand', diceFire, (goal) => t('dice.achievement.hot-hand.text', { goal })),
  outrolled: look('outrolled', owl, (goal) => t('dice.achievement.outrolled.text', { goal })),
  'full-house': look('full-house', cubes, (goal) =>
    t('dice.achievement.full-house.text', { goal }),
  ),
  'last-pip': look('last-pip', halfHeart, () => t('dice.achievement.last-pip.text')),
  inferno: look('inferno', punchBlast, (goal) => t('dice.achievement.inferno.text', { goal })),
} satisfies Record<DiceAchievement, AchievementLook>;
