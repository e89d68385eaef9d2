import banner from 'game-icon:flying-flag';
import dice from 'game-icon:rolling-dices';
import snowflake from 'game-icon:snowflake-1';
import trophy from 'game-icon:trophy-cup';

/** For the games that a next step can lead to, by their routes. */
export const GAME_FIGURES = { campaign: banner, cup: trophy, dice, winter: snowflake } as const;
