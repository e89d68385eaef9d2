/** The installer gives it to the game's shortcuts: scripts/package/config.js has the same. */
export const APP_ID = 'app.heroarena.game';
