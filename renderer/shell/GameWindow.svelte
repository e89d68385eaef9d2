<script lang="ts">
  import type { MusicMode } from '../ui/sound/music.ts';
  import { playMusic } from '../ui/sound/sound.ts';
  import { shownScreen, type Route } from './navigation.svelte.ts';

  const PLACES: Record<Route['screen'], { title?: string; music: MusicMode }> = {
    home: { music: 'home' },
    'sign-in': { title: 'Sign in', music: 'home' },
    settings: { title: 'Settings', music: 'home' },
    rules: { title: 'Rules', music: 'home' },
    heroes: { title: 'Heroes', music: 'home' },
    arena: { title: 'Arena', music: 'arena' },
    duel: { title: 'Duel', music: 'duel' },
    survival: { title: 'Survival', music: 'survival' },
  };

  const shown = $derived(shownScreen());

  $effect(() => {
    const { title, music } = PLACES[shown?.route.screen ?? 'home'];
    document.title = title ? `${title} · Hero Arena` : 'Hero Arena';
    playMusic(music);
  });
</script>

{#if shown}
  {#key shown}
    <shown.Screen start={'start' in shown.route ? shown.route.start : undefined} />
  {/key}
{/if}
