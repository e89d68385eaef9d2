<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Match } from '../../core/battle/match.ts';
  import type { PlaybackSpeed } from '../../core/players/settings.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Screen from '../ui/Screen.svelte';
  import Battle from './Battle.svelte';
  import KeyedButton from '../ui/KeyedButton.svelte';
  import { t } from '../ui/text.ts';
  import Result from './Result.svelte';
  import ResultText from './ResultText.svelte';

  /** Any match, logged or not: the battle, then the result. */
  interface Props {
    players: Sides<string>;
    match: Match;
    /** Its win is the player's defeat. */
    npcSide?: Side;
    /** True while the result is shown. */
    watched?: boolean;
    /** In place of the player's own. */
    speed?: PlaybackSpeed | undefined;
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
    match,
    npcSide,
    watched = $bindable(false),
    speed,
    onclose,
    closeLabel,
    tip,
    note,
    actions: moreActions,
  }: Props = $props();

  const title = $derived(t(watched ? 'battle.result.title' : 'battle.title', players));
</script>

<Screen {title} bare scene={match.setup.environment} onback={onclose}>
  {#if watched}
    <Result {players} {match} {npcSide} {note}>
      {#snippet actions()}
        <Button variant="ghost" icon={GLYPHS.left} onclick={onclose}>
          {closeLabel ?? t('common.back')}
        </Button>
        <KeyedButton key="w" label={t('battle.watch-again')} onclick={() => (watched = false)} />
        <ResultText {players} {match} />
        {@render moreActions?.()}
      {/snippet}
    </Result>
  {:else}
    <Battle {players} {match} {speed} {tip} onend={() => (watched = true)} onleave={onclose} />
  {/if}
</Screen>
