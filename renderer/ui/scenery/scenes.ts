import type { Component } from 'svelte';

export type WeatherKind = 'embers' | 'leaves' | 'dust' | 'snow' | 'rain' | 'drips' | 'fireflies';

interface SceneEntry {
  readonly load: () => Promise<{ default: Component }>;
  readonly weather?: WeatherKind;
}

const SCENES = {
  home: { load: () => import('./scenes/Sunset.svelte'), weather: 'embers' },
  menu: { load: () => import('./scenes/Dusk.svelte') },
  Wood: { load: () => import('./scenes/BambooGrove.svelte'), weather: 'leaves' },
  Fire: { load: () => import('./scenes/Volcano.svelte'), weather: 'embers' },
  Earth: { load: () => import('./scenes/Canyon.svelte'), weather: 'dust' },
  Metal: { load: () => import('./scenes/SwordPeaks.svelte'), weather: 'snow' },
  Water: { load: () => import('./scenes/MoonlitSea.svelte'), weather: 'rain' },
  duel: { load: () => import('./scenes/Ruins.svelte'), weather: 'fireflies' },
  'safe-house': { load: () => import('./scenes/SafeHouse.svelte'), weather: 'fireflies' },
  cave: { load: () => import('./scenes/Cave.svelte'), weather: 'drips' },
  forest: { load: () => import('./scenes/Forest.svelte'), weather: 'fireflies' },
  river: { load: () => import('./scenes/River.svelte'), weather: 'leaves' },
  'tool-store': { load: () => import('./scenes/Smithy.svelte'), weather: 'embers' },
  mine: { load: () => import('./scenes/Mine.svelte'), weather: 'drips' },
} as const satisfies Record<string, SceneEntry>;

export type Scene = keyof typeof SCENES;

interface Painting {
  readonly Landscape: Component;
  readonly weather: WeatherKind | undefined;
}

const paintings = new Map<Scene, Promise<Painting>>();

/** A scene is loaded when it is first shown. After that it is there before the first frame. */
export function loadScene(scene: Scene): Promise<Painting> {
  const { load, weather }: SceneEntry = SCENES[scene];
  const painting =
    paintings.get(scene) ?? load().then((module) => ({ Landscape: module.default, weather }));
  paintings.set(scene, painting);
  return painting;
}
