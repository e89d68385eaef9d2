<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Heading from '../ui/Heading.svelte';
  import Panel from '../ui/Panel.svelte';
  import Screen from '../ui/Screen.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import TextField from '../ui/TextField.svelte';
  import Wordmark from '../ui/Wordmark.svelte';
  import { go } from './navigation.svelte.ts';
  import { session } from './session.svelte.ts';

  // Taken once, so that the screen does not change under the player as they sign in.
  const known = session.knownPlayers;
  const goHome = (): void => {
    go({ screen: 'home' });
  };

  let name = $state('');
  let error = $state<string>();

  async function signIn(typed: string): Promise<void> {
    error = (await session.signIn(typed))?.message;
    playSound(error ? 'error' : 'lock');
    if (!error) goHome();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void signIn(name);
  }
</script>

<Screen title="Sign in" scene="home" bare onback={known.length > 0 ? goHome : undefined}>
  <div class="gate">
    <Wordmark />
    <Panel class="scroll" padding="var(--s5)">
      <form onsubmit={submit}>
        <h2>Who enters the arena?</h2>
        <TextField
          label="Your name"
          size="large"
          note="Your profile stays on this computer, and has no password."
          autofocus
          bind:value={name}
          {error}
          oninput={() => (error = undefined)}
        />
        <div class="actions">
          {#if known.length > 0}<Button hint="Escape" onclick={goHome}>Back</Button>{/if}
          <Button type="submit" variant="primary" hint="Enter" wide>Sign in</Button>
        </div>
      </form>
      {#if known.length > 0}
        <Heading text="Known players" level={3} />
        <ul>
          {#each known as player (player)}
            <li>
              <Button size="small" onclick={() => signIn(player)}>
                <span class="name truncate">{player}</span>
              </Button>
            </li>
          {/each}
        </ul>
      {/if}
    </Panel>
  </div>
</Screen>

<style>
  .gate {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: var(--s5);
  }

  .gate :global(.scroll) {
    width: 32rem;
    box-shadow: var(--shadow-card);
  }

  form {
    display: grid;
    gap: var(--s4);
  }

  form:not(:last-child) {
    margin-bottom: var(--s4);
  }

  h2 {
    font-size: var(--fs-head);
    text-align: center;
  }

  .actions {
    display: grid;
    grid-auto-flow: column;
    gap: var(--s3);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
    max-height: 6rem;
    padding: var(--s2);
    overflow-y: auto;
  }

  .name {
    display: block;
    max-width: 24rem;
  }
</style>
