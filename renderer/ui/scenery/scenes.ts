import type { Component } from 'svelte';
import sunset from './pictures/sunset.jpg';

export type WeatherKind = 'embers' | 'leaves' | 'dust' | 'snow' | 'rain' | 'drips' | 'fireflies';

interface SceneEntry {
  readonly load: () => Promise<{ default: Component }>;
  /** The scene, ready drawn. */
  readonly picture?: string;
  readonly weather?: WeatherKind;
  readonly indoors?: boolean;
}

const SCENES = {
  home: { load: () => import('./scenes/Sunset.svelte'), picture: sunset, weather: 'embers' },
  menu: { load: () => import('./scenes/Dusk.svelte') },
  Wood: { load: () => import('./scenes/BambooGrove.svelte'), weather: 'leaves' },
  Fire: { load: () => import('./scenes/Volcano.svelte'), weather: 'embers' },
  Earth: { load: () => import('./scenes/Canyon.svelte'), weather: 'dust' },
  Metal: { load: () => import('./scenes/SwordPeaks.svelte'), weather: 'snow' },
  Water: { load: () => import('./scenes/MoonlitSea.svelte'), weather: 'rain' },
  duel: { load: () => import('./scenes/Ruins.svelte'), weather: 'fireflies' },
  winter: { load: () => import('./scenes/Snowfield.svelte'), weather: 'snow' },
  'safe-house': { load: () => import('./scenes/SafeHouse.svelte'), weather: 'fireflies' },
  cave: { load: () => import('./scenes/Cave.svelte'), weather: 'drips', indoors: true },
  forest: { load: () => import('./scenes/Forest.svelte'), weather: 'fireflies' },
  river: { load: () => import('./scenes/River.svelte'), weather: 'leaves' },
  'tool-store': { load: () => import('./scenes/Smithy.svelte'), weather: 'embers', indoors: true },
  mine: { load: () => import('./scenes/Mine.svelte'), weather: 'drips', indoors: true },
  road: { load: () => import('./scenes/Road.svelte'), weather: 'leaves' },
  battlefield: { load: () => import('./scenes/Battlefield.svelte'), weather: 'embers' },
  hoard: { load: () => import('./scenes/Hoard.svelte'), weather: 'dust', indoors: true },
  tavern: { load: () => import('./scenes/Tavern.svelte'), indoors: true },
  market: { load: () => import('./scenes/Market.svelte'), weather: 'fireflies' },
  camp: { load: () => import('./scenes/Camp.svelte'), weather: 'embers' },
  shrine: { load: () => import('./scenes/Shrine.svelte'), weather: 'fireflies' },
} as const satisfies Record<string, SceneEntry>;

export type Scene = keyof typeof SCENES;

export function sceneOf(scene: Scene): SceneEntry {
  return SCENES[scene];
}

const landscapes = new Map<Scene, Promise<Component>>();

/** A scene is loaded when it is first shown. After that it is there before the first frame. */
export function loadLandscape(scene: Scene): Promise<Component> {
  const landscape = landscapes.get(scene) ?? SCENES[scene].load().then((module) => module.default);
  landscapes.set(scene, landscape);
  return landscape;
}
