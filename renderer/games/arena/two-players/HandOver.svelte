<script lang="ts">
  import blindfold from 'game-icon:blindfold';
  import { onMount } from 'svelte';
  import type { Sides } from '../../../../core/shared/sides.ts';
  import { announce, clearAnnouncements } from '../../../ui/announce.ts';
  import Interlude from '../Interlude.svelte';
  import MainButton from '../../../ui/MainButton.svelte';

  interface Props {
    players: Sides<string>;
    subtitle: string;
    onready: () => void;
    onback: () => void;
  }

  const { players, onready, ...screen }: Props = $props();
  const heading = $derived(`Over to ${players.b}`);
  const text = $derived(`${players.a}’s team is locked in and hidden. ${players.a}, look away.`);

  onMount(() => {
    // What a screen reader was told of the first team is still in the page.
    clearAnnouncements();
    announce(`${heading}. ${text}`);
  });
</script>

<Interlude {...screen} title="Hand over" figure={blindfold} {heading} {text}>
  <MainButton label="I am ready" onclick={onready} />
</Interlude>
