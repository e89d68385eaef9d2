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
await session.start();
await setLanguage(session.state.language);

const isHistory = location.search === '?history';
if (!isHistory) go(session.player === '' ? { screen: 'sign-in' } : routeInAddress());
mount(App, { target: document.querySelector('#app') ?? document.body, props: { isHistory } });
