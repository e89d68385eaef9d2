// Named by history.html, so that the window's code arrives beside the shell's and not after it.
import './HistoryWindow.svelte';
