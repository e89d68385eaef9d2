import dice from 'game-icon:rolling-dices';
import { LEVELS } from '../../../../../core/games/duel/dice/game.ts';
import type { MatchHost } from '../../../../shell/match-host.ts';
import { t } from '../../../../ui/text.ts';
import { LEVEL_EMBLEMS } from '../words.ts';
import HostedFight from './HostedFight.svelte';
import Terms from './Terms.svelte';

export default {
  figure: dice,
  levels: LEVELS.map((level) => ({
    level,
    name: () => t(`dice.level.${level}`),
    emblem: LEVEL_EMBLEMS[level],
  })),
  Terms,
  describe: () => t('dice.hosted.terms'),
  Match: HostedFight,
} satisfies MatchHost;
