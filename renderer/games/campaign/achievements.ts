import calendar from 'game-icon:calendar';
import crown from 'game-icon:crown';
import banner from 'game-icon:flying-flag';
import gems from 'game-icon:gems';
import laurelCrown from 'game-icon:laurel-crown';
import trophy from 'game-icon:laurels-trophy';
import quill from 'game-icon:quill-ink';
import chevrons from 'game-icon:rank-3';
import helmet from 'game-icon:spartan-helmet';
import friends from 'game-icon:three-friends';
import map from 'game-icon:treasure-map';
import type { ACHIEVEMENTS } from '../../../core/games/campaign/progress.ts';
import type { AchievementLook } from '../../shell/game-entry.ts';
import { t } from '../../ui/text.ts';

type Id = (typeof ACHIEVEMENTS)[number]['id'];

function look(id: Id, figure: string): AchievementLook {
  return {
    figure,
    name: () => t(`campaign-terms.achievement.${id}`),
    text: () => t(`campaign-terms.achievement.${id}.text`),
  };
}

export default {
  housebreaker: look('housebreaker', laurelCrown),
  'long-road': look('long-road', map),
  seasoned: look('seasoned', chevrons),
  legend: look('legend', trophy),
  'five-crowns': look('five-crowns', crown),
  unbowed: look('unbowed', helmet),
  'one-blood': look('one-blood', friends),
  'every-banner': look('every-banner', banner),
  collector: look('collector', gems),
  'fine-print': look('fine-print', quill),
  'days-march': look('days-march', calendar),
} satisfies Record<Id, AchievementLook>;
