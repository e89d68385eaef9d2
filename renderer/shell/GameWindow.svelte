<script lang="ts">
  import { HOME_THEME } from '../ui/sound/music.ts';
  import { playMusic } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';
  import Announcer from './Announcer.svelte';
  import { shownScreen } from './navigation.svelte.ts';

  const shown = $derived(shownScreen());

  $effect(() => {
    const screen = shown?.place.name?.();
    document.title = screen ? t('shell.title', { screen }) : t('shell.game');
    playMusic(shown?.place.music ?? HOME_THEME);
  });
</script>

<Announcer />
{#if shown}
  {#key shown}<shown.Screen start={shown.start} />{/key}
{/if}
