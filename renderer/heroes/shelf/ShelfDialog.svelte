<script lang="ts">
  import undoArrow from 'game-icon:anticlockwise-rotation';
  import openChest from 'game-icon:open-chest';
  import quill from 'game-icon:quill-ink';
  import trashCan from 'game-icon:trash-can';
  import { freeName, type NamedRoster, type RosterId } from '../../../core/roster/shelf.ts';
  import type { Failure } from '../../../core/shared/result.ts';
  import Button from '../../ui/Button.svelte';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import { playSound } from '../../ui/sound/sound.ts';
  import { say, t } from '../../ui/text.ts';
  import { roster as open } from '../roster.svelte.ts';
  import { nameOfRoster, shelf } from '../shelf.svelte.ts';
  import NameDialog from './NameDialog.svelte';
  import RosterDialog from './RosterDialog.svelte';
  import { shelving } from './shelving.svelte.ts';

  interface Props {
    /** Offers the bundled heroes to the open roster. */
    onimport: () => void;
    onclose: () => void;
  }

  type Naming = { kind: 'new' } | { kind: 'copy' | 'rename'; roster: NamedRoster };

  const { onimport, onclose }: Props = $props();
  let naming = $state.raw<Naming>();
  let refusal = $state.raw<Failure | null>(null);

  const source = $derived(naming?.kind === 'new' ? undefined : naming?.roster);
  const sourceName = $derived(source ? nameOfRoster(source) : t('shelf.new'));
  const taken = $derived(
    shelf.rosters
      .filter(({ id }) => naming?.kind !== 'rename' || id !== source?.id)
      .map(nameOfRoster),
  );

  async function choose(id: RosterId): Promise<void> {
    if (id === 'five-houses') {
      naming = { kind: 'copy', roster: shelf.get(id) };
      return;
    }
    await open.open(id);
    onclose();
  }

  async function save(task: Naming, name: string): Promise<Failure | null> {
    const cause = await (task.kind === 'new'
      ? shelving.create(name, [])
      : shelving[task.kind](task.roster, name));
    if (cause) return cause;
    if (task.kind === 'rename') naming = undefined;
    else onclose();
    return null;
  }

  async function report(change: Promise<Failure | null>): Promise<void> {
    refusal = await change;
    playSound(refusal ? 'error' : 'unpick');
  }

  function create(): void {
    naming = { kind: 'new' };
  }

  function undo(): void {
    if (shelving.lastDeleted !== undefined) void report(shelving.undelete());
  }
</script>

{#snippet tool(icon: string, label: string, onclick: () => void)}
  <Button variant="ghost" size="small" {icon} {label} {onclick} />
{/snippet}

<RosterDialog
  chosen={open.id}
  description={t('shelf.text')}
  width="46rem"
  keys={[
    { keys: ['n'], label: t('shelf.new'), run: create },
    { keys: ['Ctrl+z'], label: t('heroes.undo'), run: undo },
  ]}
  onchoose={choose}
  {onclose}
>
  {#snippet tools(roster)}
    {const name = $derived(nameOfRoster(roster))}
    <div class="tools">
      {@render tool(GLYPHS.copy, t('shelf.copy', { name }), () => {
        naming = { kind: 'copy', roster };
      })}
      {#if roster.id === 'five-houses'}
        {@render tool(openChest, t('heroes.import.title', { file: name }), onimport)}
      {:else if roster.id !== 'own'}
        {@render tool(quill, t('shelf.rename', { name }), () => {
          naming = { kind: 'rename', roster };
        })}
        <Button
          variant="ghost"
          size="small"
          icon={trashCan}
          label={t('shelf.delete', { name })}
          data-means={`delete ${roster.id}`}
          onclick={() => report(shelving.delete(roster))}
        />
      {/if}
    </div>
  {/snippet}
  {#snippet actions()}
    <div class="status">
      {#if refusal}
        <p class="bad" role="alert">{say(refusal)}</p>
      {:else if shelving.lastDeleted !== undefined}
        <p class="truncate">{t('shelf.deleted', { name: shelving.lastDeleted })}</p>
      {/if}
      {#if shelving.lastDeleted !== undefined}
        <Button size="small" icon={undoArrow} onclick={undo}>{t('heroes.undo')}</Button>
      {/if}
    </div>
    <Button variant="primary" icon={GLYPHS.plus} hint="N" onclick={create}>{t('shelf.new')}</Button>
  {/snippet}
</RosterDialog>

{#if naming}
  {const task = $derived(naming)}
  <NameDialog
    title={task.kind === 'new' ? sourceName : t(`shelf.${task.kind}`, { name: sourceName })}
    description={source?.id === 'five-houses' ? t('shelf.copy.bundled') : undefined}
    offered={freeName(sourceName, taken)}
    {taken}
    onname={(name) => save(task, name)}
    onclose={() => (naming = undefined)}
  />
{/if}

<style>
  .tools {
    display: flex;
    flex: none;
    gap: var(--s1);
    width: 7.25rem;
  }

  .status {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
  }
</style>
