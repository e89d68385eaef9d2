// All of Home but its title and its cards. It loads after the first frame, into room kept for it.
export { default as Dailies } from './Dailies.svelte';
export { default as Progress } from './Progress.svelte';
export { default as Shortcuts } from './Shortcuts.svelte';
export { default as TopBar } from './TopBar.svelte';
