import { mount } from 'svelte';
import './ui/styles.css';
import { GAMES } from './games/index.ts';
import App from './shell/App.svelte';
import { catchStrayErrors } from './shell/errors.svelte.ts';
import { registerGames } from './shell/game-entry.ts';
import { go, routeInAddress } from './shell/navigation.svelte.ts';
import { session } from './shell/session.svelte.ts';
import { setLanguage } from './ui/text.ts';

catchStrayErrors();
registerGames(GAMES);
const isHistory = location.pathname === '/history.html';
if (isHistory) {
  // The frame and its first tab, side by side with the session and not one after the other.
  void import('./history/HistoryWindow.svelte');
  void GAMES.flatMap(({ history }) => history)[0]?.load();
}
// With its fonts at hand, the first screen is laid out once, and asks the system for none.
const fonts = ['Alegreya Variable', 'Inter Variable'].map((name) =>
  document.fonts.load(`1em "${name}"`),
);
await session.start();
await Promise.all([setLanguage(session.state.language), ...fonts]);

if (!isHistory) go(session.player === '' ? { screen: 'sign-in' } : routeInAddress());
mount(App, { target: document.querySelector('#app') ?? document.body, props: { isHistory } });
