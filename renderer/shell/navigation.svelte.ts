import type { Component } from 'svelte';

export type Route =
  | { readonly screen: 'home' | 'sign-in' | 'duel' | 'heroes' | 'rules' | 'settings' }
  | { readonly screen: 'arena'; readonly start?: 'daily-puzzle' }
  | { readonly screen: 'survival'; readonly start?: 'continue' };

/** A screen that has a `start` in its route takes it as a prop. */
type Screen = Component<{ start?: string }>;

/** Each screen is loaded when it is first opened, so that launch pays only for Home. */
const SCREENS: Record<Route['screen'], () => Promise<{ default: unknown }>> = {
  home: () => import('../home/HomeScreen.svelte'),
  'sign-in': () => import('./SignInScreen.svelte'),
  settings: () => import('../settings/SettingsScreen.svelte'),
  rules: () => import('../rulebook/RulebookScreen.svelte'),
  heroes: () => import('../heroes/HeroesScreen.svelte'),
  arena: () => import('../games/arena/ArenaScreen.svelte'),
  duel: () => import('../games/duel/DuelScreen.svelte'),
  survival: () => import('../games/survival/SurvivalScreen.svelte'),
};

interface Shown {
  readonly route: Route;
  readonly Screen: Screen;
  /** The screen before this one, so that Home can give the focus back to its button. */
  readonly from: Route['screen'] | undefined;
}

let shown = $state.raw<Shown>();
let wanted: Route | undefined;

export function shownScreen(): Shown | undefined {
  return shown;
}

/** Resolves once the screen has loaded. A later call wins over one that is still loading. */
export async function show(route: Route): Promise<void> {
  wanted = route;
  const module = await SCREENS[route.screen]();
  if (wanted !== route) return;
  shown = { route, Screen: module.default as Screen, from: shown?.route.screen };
  // In the address, so that a window that is loaded again after a crash returns here.
  history.replaceState(null, '', `#${route.screen}`);
}

/** Loads a screen that the player is likely to open next. */
export function prepare(screen: Route['screen']): void {
  void SCREENS[screen]();
}

export function go(route: Route): void {
  void show(route);
}

export function routeInAddress(): Route {
  const screen = location.hash.slice(1);
  if (screen === 'survival') return { screen, start: 'continue' };
  return { screen: Object.hasOwn(SCREENS, screen) ? (screen as Route['screen']) : 'home' };
}
