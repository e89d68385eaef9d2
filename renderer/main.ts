import { mount } from 'svelte';
import './ui/styles.css';
import App from './shell/App.svelte';
import { catchStrayErrors } from './shell/errors.svelte.ts';
import { go, routeInAddress } from './shell/navigation.svelte.ts';
import { session } from './shell/session.svelte.ts';
import { setLanguage } from './ui/text.ts';

catchStrayErrors();
await session.start();
await setLanguage(session.state.language);

const isHistory = location.search === '?history';
if (!isHistory) go(session.player === '' ? { screen: 'sign-in' } : routeInAddress());
mount(App, { target: document.querySelector('#app') ?? document.body, props: { isHistory } });
