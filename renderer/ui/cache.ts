import { createContext } from 'svelte';

/** A page cannot empty Chromium's caches, so the shell lends it Electron's way to. */
export const [getCacheClearer, provideCacheClearer] = createContext<() => void>();
