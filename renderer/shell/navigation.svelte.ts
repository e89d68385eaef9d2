import type { Component } from 'svelte';
import type { Shared } from '../../core/sharing/shared.ts';
import HomeScreen from '../home/HomeScreen.svelte';
import type { Theme } from '../ui/sound/music.ts';
import { t } from '../ui/text.ts';
import { allGames, CONTINUE, type ScreenProps, type View } from './game-entry.ts';

/** `screen` is one of the shell's own, or a game's id. */
export interface Route extends ScreenProps {
  readonly screen: string;
  /** What the code that led here holds, and a screen for it in place of the game's first. */
  readonly shared?: Shared;
  readonly view?: View | undefined;
}

interface Place {
  readonly id: string;
  /** For the window's title. */
  readonly name?: () => string;
  readonly music?: Theme;
  readonly screen: View;
}

const HOME: Place = { id: 'home', screen: () => Promise.resolve({ default: HomeScreen }) };

// prettier-ignore
const OWN_PLACES: readonly Place[] = [
  HOME,
  { id: 'sign-in', name: () => t('home.sign-in'), screen: () => import('./SignInScreen.svelte') },
  { id: 'players', name: () => t('players.title'), screen: () => import('../players/PlayersScreen.svelte') },
  { id: 'settings', name: () => t('common.settings'), screen: () => import('../settings/SettingsScreen.svelte') },
  { id: 'rules', name: () => t('common.rules'), screen: () => import('../rulebook/RulebookScreen.svelte') },
  { id: 'heroes', name: () => t('home.heroes'), screen: () => import('../heroes/HeroesScreen.svelte') },
  { id: 'achievements', name: () => t('achievements.title'), screen: () => import('../achievements/AchievementsScreen.svelte') },
];

interface Shown {
  readonly place: Place;
  readonly start: string | undefined;
  readonly shared: Shared | undefined;
  readonly Screen: Component<ScreenProps>;
  /** The screen before this one, so that Home can give the focus back to its button. */
  readonly from: string | undefined;
}

let shown = $state.raw<Shown>();
let wanted: Route | undefined;

function placeOf(screen: string): Place {
  return [...OWN_PLACES, ...allGames()].find(({ id }) => id === screen) ?? HOME;
}

export function shownScreen(): Shown | undefined {
  return shown;
}

/** Resolves once the screen has loaded. A later call wins over one that is still loading. */
export async function show(route: Route): Promise<void> {
  wanted = route;
  const place = placeOf(route.screen);
  const module = await (route.view ?? place.screen)();
  if (wanted !== route) return;
  const Screen = module.default as Component<ScreenProps>;
  shown = { place, start: route.start, shared: route.shared, Screen, from: shown?.place.id };
  // In the address, so that a window that is loaded again after a crash returns here.
  history.replaceState(null, '', `#${place.id}`);
}

/** Loads a screen that the player is likely to open next. */
export function prepare(screen: string): void {
  void placeOf(screen).screen();
}

export function go(route: Route): void {
  void show(route);
}

export function goHome(): void {
  go({ screen: HOME.id });
}

export function routeInAddress(): Route {
  return { screen: location.hash.slice(1), start: CONTINUE };
}
