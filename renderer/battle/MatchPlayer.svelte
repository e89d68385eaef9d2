<script lang="ts">
  import type { Snippet } from 'svelte';
  import { playMatch, type MatchSetup } from '../../core/battle/match.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Screen from '../ui/Screen.svelte';
  import Battle from './Battle.svelte';
  import KeyedButton from '../ui/KeyedButton.svelte';
  import Result from './Result.svelte';

  /** Any match, logged or not: the battle, then the result. */
  interface Props {
    players: Sides<string>;
    setup: MatchSetup;
    npcSide?: Side;
    /** True while the result is shown. */
    watched?: boolean;
    speed?: number;
    onclose: () => void;
    closeLabel?: string;
    /** Shown on the stage. */
    tip?: Snippet;
    /** Shown with the result. */
    note?: Snippet;
    actions?: Snippet;
  }

  let {
    players,
    setup,
    npcSide,
    watched = $bindable(false),
    speed = session.settings.playbackSpeed,
    onclose,
    closeLabel = 'Back',
    tip,
    note,
    actions: moreActions,
  }: Props = $props();
  const match = $derived(playMatch(setup));
  const title = $derived(`${watched ? 'Result' : 'Battle'}: ${players.a} against ${players.b}`);
</script>

<Screen {title} bare scene={setup.environment} onback={onclose}>
  {#if watched}
    <Result {players} {match} {npcSide} {note}>
      {#snippet actions()}
        <Button variant="ghost" icon={GLYPHS.left} onclick={onclose}>{closeLabel}</Button>
        <KeyedButton key="w" label="Watch again" onclick={() => (watched = false)} />
        {@render moreActions?.()}
      {/snippet}
    </Result>
  {:else}
    <Battle {players} {match} {speed} {tip} onend={() => (watched = true)} onleave={onclose} />
  {/if}
</Screen>
