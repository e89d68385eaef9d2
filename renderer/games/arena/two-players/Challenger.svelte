<script lang="ts">
  import two from 'game-icon:sword-clash';
  import { parseOpponentName } from '../../../../core/games/arena/players.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import TextField from '../../../ui/TextField.svelte';
  import Interlude from '../Interlude.svelte';

  interface Props {
    onnamed: (name: string) => void;
    onback: () => void;
  }

  const { onnamed, onback }: Props = $props();
  const MOST_OFFERED = 3;
  const offered = $derived(
    session.knownPlayers.filter((known) => known !== session.player).slice(0, MOST_OFFERED),
  );
  let text = $state('');
  let error = $state<string>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = parseOpponentName(text, session.player, session.knownPlayers);
    if (name.ok) {
      onnamed(name.value);
      return;
    }
    error = name.error.message;
    playSound('error');
  }
</script>

<Interlude
  title="Two players"
  subtitle="Arena"
  figure={two}
  heading="Who challenges {session.player}?"
  text="The match goes into the history under both names."
  {onback}
>
  <form onsubmit={submit}>
    <TextField
      label="Second player’s name"
      size="large"
      autofocus
      {error}
      bind:value={text}
      oninput={() => (error = undefined)}
    />
    {#if offered.length > 0}
      <div class="known" role="group" aria-label="Known players">
        {#each offered as name (name)}
          <Button
            size="small"
            wide
            onclick={() => {
              onnamed(name);
            }}
          >
            {name}
          </Button>
        {/each}
      </div>
    {/if}
    <Button type="submit" variant="primary" size="large" wide hint="Enter">Continue</Button>
  </form>
</Interlude>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
    text-align: left;
  }
  .known {
    display: flex;
    gap: var(--s2);
  }
  .known > :global(*) {
    min-width: 0;
  }
</style>
