<script lang="ts">
  import blindfold from 'game-icon:blindfold';
  import { onMount } from 'svelte';
  import type { Sides } from '../../../core/shared/sides.ts';
  import { announce, clearAnnouncements } from '../../ui/announce.ts';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Interlude from '../Interlude.svelte';

  interface Props {
    players: Sides<string>;
    subtitle: string;
    onready: () => void;
    onback: () => void;
  }

  const { players, onready, ...screen }: Props = $props();
  const heading = $derived(`Over to ${players.b}`);
  const text = $derived(`${players.a}’s team is locked in and hidden. ${players.a}, look away.`);

  useKeys(() => [{ keys: ['Enter'], label: 'Take over', run: onready }]);

  onMount(() => {
    // What a screen reader was told of the first team is still in the page.
    clearAnnouncements();
    announce(`${heading}. ${text}`);
  });
</script>

<Interlude {...screen} title="Hand over" figure={blindfold} {heading} {text}>
  <Button variant="primary" size="large" wide hint="Enter" onclick={onready}>I am ready</Button>
</Interlude>
