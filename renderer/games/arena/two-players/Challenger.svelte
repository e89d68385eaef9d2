<script lang="ts">
  import two from 'game-icon:sword-clash';
  import { parseOpponentName } from '../../../../core/games/arena/players.ts';
  import type { Failure } from '../../../../core/shared/result.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { say, t } from '../../../ui/text.ts';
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
  let error = $state.raw<Failure>();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = parseOpponentName(text, session.player, session.knownPlayers);
    if (name.ok) {
      onnamed(name.value);
      return;
    }
    error = name.error;
    playSound('error');
  }
</script>

<Interlude
  title={t('arena.opponent.player')}
  subtitle={t('arena.title')}
  figure={two}
  heading={t('arena.challenger.heading', { player: session.player })}
  text={t('arena.challenger.text')}
  {onback}
>
  <form onsubmit={submit}>
    <TextField
      label={t('arena.challenger.name')}
      size="large"
      autofocus
      error={error && say(error)}
      bind:value={text}
      oninput={() => (error = undefined)}
    />
    {#if offered.length > 0}
      <div class="known" role="group" aria-label={t('arena.challenger.known')}>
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
    <Button type="submit" variant="primary" size="large" wide hint="Enter">
      {t('common.continue')}
    </Button>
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
