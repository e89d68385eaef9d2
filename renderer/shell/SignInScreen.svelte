<script lang="ts">
  import type { Failure } from '../../core/shared/result.ts';
  import Button from '../ui/Button.svelte';
  import Heading from '../ui/Heading.svelte';
  import Panel from '../ui/Panel.svelte';
  import Screen from '../ui/Screen.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { say, t } from '../ui/text.ts';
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
  let error = $state.raw<Failure>();

  async function signIn(typed: string): Promise<void> {
    error = await session.signIn(typed);
    playSound(error ? 'error' : 'lock');
    if (!error) goHome();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void signIn(name);
  }
</script>

<Screen
  title={t('shell.sign-in.title')}
  scene="home"
  bare
  onback={known.length > 0 ? goHome : undefined}
>
  <div class="gate">
    <Wordmark />
    <Panel class="scroll" padding="var(--s5)">
      <form onsubmit={submit}>
        <h2>{t('shell.sign-in.question')}</h2>
        <TextField
          label={t('shell.sign-in.name')}
          size="large"
          note={t('shell.sign-in.note')}
          autofocus
          bind:value={name}
          error={error && say(error)}
          oninput={() => (error = undefined)}
        />
        <div class="actions">
          {#if known.length > 0}<Button hint="Escape" onclick={goHome}>
              {t('common.back')}
            </Button>{/if}
          <Button type="submit" variant="primary" hint="Enter" wide>
            {t('shell.sign-in.title')}
          </Button>
        </div>
      </form>
      {#if known.length > 0}
        <Heading text={t('shell.sign-in.known')} level={3} />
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
