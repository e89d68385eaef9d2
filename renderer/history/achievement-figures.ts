import bloodySword from 'game-icon:bloody-sword';
import bread from 'game-icon:bread';
import checkedShield from 'game-icon:checked-shield';
import chessKnight from 'game-icon:chess-knight';
import crossroad from 'game-icon:crossroad';
import devilMask from 'game-icon:devil-mask';
import dwarfFace from 'game-icon:dwarf-face';
import fallingStar from 'game-icon:falling-star';
import flame from 'game-icon:flame';
import gauntlet from 'game-icon:gauntlet';
import giant from 'game-icon:giant';
import laurelCrown from 'game-icon:laurel-crown';
import mining from 'game-icon:mining';
import podiumWinner from 'game-icon:podium-winner';
import shakingHands from 'game-icon:shaking-hands';
import sprint from 'game-icon:sprint';
import spyglass from 'game-icon:spyglass';
import sunCloud from 'game-icon:sun-cloud';
import topHat from 'game-icon:top-hat';
import wolfTrap from 'game-icon:wolf-trap';
import woodCabin from 'game-icon:wood-cabin';
import type { AchievementName } from '../../core/progress/achievements.ts';

export const ACHIEVEMENT_FIGURES: Readonly<Record<AchievementName, string>> = {
  'First Blood': bloodySword,
  Conqueror: laurelCrown,
  Unstoppable: flame,
  Flawless: checkedShield,
  'Five Skies': sunCloud,
  'Talent Scout': spyglass,
  Strategist: chessKnight,
  'Bragging Rights': shakingHands,
  'Giant Slayer': giant,
  'Rising Star': fallingStar,
  'The Gauntlet': gauntlet,
  Ringmaster: topHat,
  'Last One Standing': podiumWinner,
  Menagerie: devilMask,
  'Against the Odds': dwarfFace,
  Homecoming: woodCabin,
  'Three Paths': crossroad,
  'Swift Return': sprint,
  'Monster Hunter': wolfTrap,
  Prospector: mining,
  'Daily Bread': bread,
};
