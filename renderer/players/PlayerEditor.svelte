<script lang="ts">
  import type { PlayerChange } from '../../core/players/changes.ts';
  import type { Player } from '../../core/players/identity.ts';
  import { lookOf, type Look } from '../../core/players/looks.ts';
  import type { Standing } from '../../core/progress/ladder.ts';
  import type { Failure } from '../../core/shared/result.ts';
  import { session } from '../shell/session.svelte.ts';
  import { announce } from '../ui/announce.ts';
  import Button from '../ui/Button.svelte';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import KeyedButton from '../ui/KeyedButton.svelte';
  import Panel from '../ui/Panel.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { say, t } from '../ui/text.ts';
  import TextField from '../ui/TextField.svelte';
  import { emblemOf } from './emblems.ts';
  import LookPicker from './LookPicker.svelte';
  import PlayerBadge from './PlayerBadge.svelte';

  interface Props {
    player: Player;
    /** Undefined before a first match in the Arena. */
    standing: Standing | undefined;
  }

  const { player, standing }: Props = $props();
  const { id, name } = $derived(player);
  const others = $derived(session.players.filter((other) => other.id !== id));
  /** Who is signed in once this player is deleted, or nobody new. */
  const successor = $derived(session.players[0]?.id === id ? others[0] : undefined);
  let asking = $state<'rename' | 'merge' | 'delete'>();
  let heir = $state.raw<Player>();
  let typed = $state('');
  let error = $state.raw<Failure>();
  /** Until it is saved, so that a figure chosen straight after a color keeps that color. */
  let newLook = $state.raw<Look>();

  function ask(question: typeof asking): void {
    [asking, heir, typed, error] = [question, undefined, name, undefined];
  }

  async function save(change: PlayerChange): Promise<void> {
    error = await session.changePlayer(change);
    playSound(error ? 'error' : 'pick');
  }

  async function dress(look: Look): Promise<void> {
    newLook = look;
    await save({ type: 'dress', id, ...look });
    if (newLook === look) newLook = undefined;
  }

  /** Carries out what the open dialog asks. */
  async function apply(change: PlayerChange, done: string): Promise<void> {
    await save(change);
    if (!error || change.type !== 'rename') asking = undefined;
    if (!error) announce(done);
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void apply({ type: 'rename', id, name: typed }, t('players.renamed', { name: typed }));
  }
</script>

<Panel padding="var(--s4)">
  <div class="editor">
    <header class="rays" style:--tone-deep="var(--ink)" style:--tone={emblemOf(name).color}>
      <PlayerBadge {name} size="4.75rem" bare />
      <div>
        <h2 class="truncate" title={name}>{name}</h2>
        <p>
          {standing
            ? t('stats.record', { wins: standing.win, draws: standing.draw, losses: standing.loss })
            : t('players.unrated')}
        </p>
      </div>
    </header>
    <LookPicker look={newLook ?? lookOf(player)} onchange={dress} />
    {#if error && !asking}<p class="bad" role="alert">{say(error)}</p>{/if}
    <footer>
      <KeyedButton size="small" key="r" label={t('players.rename')} onclick={() => ask('rename')} />
      {#if others.length > 0}
        <KeyedButton size="small" key="m" label={t('players.merge')} onclick={() => ask('merge')} />
        <KeyedButton
          size="small"
          key="d"
          label={t('players.delete')}
          onclick={() => ask('delete')}
        />
      {/if}
    </footer>
  </div>
</Panel>

{#if asking === 'rename'}
  <Dialog title={t('players.rename.title', { name })} onclose={() => ask(undefined)}>
    <form onsubmit={rename}>
      <TextField
        label={t('players.name')}
        note={t('players.rename.note')}
        size="large"
        autofocus
        error={error && say(error)}
        bind:value={typed}
        onfocus={({ currentTarget }) => currentTarget.select()}
        oninput={() => (error = undefined)}
      />
      <Button type="submit" variant="primary" wide hint="Enter">{t('players.rename')}</Button>
    </form>
  </Dialog>
{:else if asking === 'merge' && heir}
  {const names = $derived({ name, heir: heir.name })}
  {const into = $derived(heir.id)}
  <ConfirmDialog
    title={t('players.merge.ask', names)}
    message={t('players.merge.text', names)}
    confirmLabel={t('players.merge.confirm')}
    onconfirm={() => apply({ type: 'merge', id, into }, t('players.merged.text', names))}
    oncancel={() => ask(undefined)}
  />
{:else if asking === 'merge'}
  <Dialog title={t('players.merge.title', { name })} onclose={() => ask(undefined)}>
    {#each others as other, index (other.id)}
      <Button wide autofocus={index === 0} onclick={() => (heir = other)}>
        <PlayerBadge name={other.name} />
      </Button>
    {/each}
  </Dialog>
{:else if asking === 'delete'}
  <ConfirmDialog
    title={t('players.delete.ask', { name })}
    message={successor
      ? t('players.delete.signed-in', { name, successor: successor.name })
      : t('players.delete.text', { name })}
    confirmLabel={t('players.delete')}
    onconfirm={() => apply({ type: 'delete', id }, t('players.deleted.text', { name }))}
    oncancel={() => ask(undefined)}
  />
{/if}

<style>
  .editor,
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--s2);
  }

  form {
    gap: var(--s4);
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--s4);
    padding: var(--s3) var(--s4);
    border-radius: var(--r-chip);
    box-shadow: 0 0 0 1px var(--gold-line);
    text-shadow: var(--shadow-text);
  }

  h2 {
    font-size: var(--fs-screen);
    line-height: 1.3;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3);
    margin-top: var(--s2);
  }
</style>
