<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../../core/players/identity.ts';
  import { lookAlikes, remember } from '../../core/players/profiles.ts';
  import { fail, type Failure } from '../../core/shared/result.ts';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { say, t } from '../ui/text.ts';
  import TextField from '../ui/TextField.svelte';
  import PlayerBadge from './PlayerBadge.svelte';

  /** Chooses one of the known players, or makes one, who is remembered but not signed in. */
  interface Props {
    /** Of the field for a name. */
    label: string;
    note?: string;
    /** The ids of those who are playing already. */
    taken?: readonly string[];
    onchoose: (player: Player) => void;
    /** The form's buttons, one of them of the type `submit`. */
    children: Snippet;
  }

  const { label, note, taken = [], onchoose, children }: Props = $props();
  let text = $state('');
  let error = $state.raw<Failure>();
  let doubt = $state.raw<{ name: string; alike: Player[] }>();
  /** Held while a player is being made, so that the list does not move under the pointer. */
  let held = $state.raw<readonly Player[]>();
  const offered = $derived(held ?? session.players.filter(({ id }) => !taken.includes(id)));

  function refuse(failure: Failure): void {
    error = failure;
    playSound('error');
  }

  function choose({ id, name }: Player): void {
    doubt = undefined;
    if (taken.includes(id)) return refuse(fail('name-taken.playing', { name }).error);
    text = '';
    error = undefined;
    onchoose({ id, name });
  }

  async function make(name: string): Promise<void> {
    doubt = undefined;
    if (held) return;
    held = offered;
    const player = await session.remember(name).finally(() => (held = undefined));
    if (player.ok) choose(player.value);
    else refuse(player.error);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const found = remember(session.state.profiles, text);
    if (!found.ok) return refuse(found.error);
    const { name } = found.value.player;
    const alike = lookAlikes(session.players, name);
    if (alike.length > 0) doubt = { name, alike };
    else void make(name);
  }
</script>

<form onsubmit={submit}>
  <TextField
    {label}
    {note}
    size="large"
    autofocus
    error={error && say(error)}
    bind:value={text}
    oninput={() => (error = undefined)}
  />
  {#if offered.length > 0}
    <ul class="known" aria-label={t('players.known')}>
      {#each offered as player (player.id)}
        <li>
          <button type="button" class="notched display" onclick={() => choose(player)}>
            <PlayerBadge name={player.name} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <div class="actions">{@render children()}</div>
</form>

{#if doubt}
  {const { name, alike } = $derived(doubt)}
  <Dialog
    title={t('players.which.title')}
    description={t('players.which.text', { name, known: alike.map((one) => one.name) })}
    onclose={() => (doubt = undefined)}
  >
    {#each alike as player, index (player.id)}
      <Button wide autofocus={index === 0} onclick={() => choose(player)}>
        <PlayerBadge name={player.name} />
      </Button>
    {/each}
    <Button wide onclick={() => make(name)}>{t('players.which.new', { name })}</Button>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
    width: 100%;
  }

  /* Two and a half rows, so that a longer list is seen to scroll. The padding is for focus rings. */
  .known {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--s2);
    max-height: 7.25rem;
    margin: -0.375rem;
    padding: 0.375rem;
    overflow-y: auto;
  }

  li {
    max-width: 100%;
  }

  .known button {
    --notch: 0.375rem;
    display: flex;
    align-items: center;
    max-width: 100%;
    height: 2.375rem;
    padding: 0 var(--s3) 0 var(--s2);
    background: linear-gradient(var(--lacquer-hi), var(--lacquer));
    font-size: 1.0625rem;
  }

  .known button:hover {
    border-color: var(--gold-hi);
    color: var(--gold-hi);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3);
  }

  .actions > :global(.wide) {
    flex: 1 0 auto;
    width: auto;
  }
</style>
