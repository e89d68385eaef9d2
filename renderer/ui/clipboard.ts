import { createContext } from 'svelte';

/** The page has no clipboard permission, so the shell lends it the main process's way to copy. */
export const [getCopier, provideCopier] = createContext<(text: string) => Promise<void>>();
