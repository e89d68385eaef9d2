<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Hero } from '../../../core/battle/hero.ts';
  import { request } from '../../shell/bridge.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { GALLERY } from '../../ui/hero/gallery.ts';
  import { heroFigureId } from '../../ui/hero/hero-figures.svelte.ts';
  import HeroCard from '../../ui/hero/HeroCard.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { perform } from '../actions.ts';
  import Conflict from './Conflict.svelte';
  import { Draft, type Subject } from './draft.svelte.ts';
  import DraftFields from './DraftFields.svelte';
  import FigureGallery from './FigureGallery.svelte';

  interface Props {
    subject: Subject;
    onsaved: (hero: Hero) => void;
    onclose: () => void;
  }

  const { subject, onsaved, onclose }: Props = $props();
  const opened = untrack(() => subject);
  const draft = new Draft(opened);
  const formId = $props.id();
  let form = $state<HTMLFormElement>();
  let hasTried = $state(opened.kind !== 'new');
  let saving = $state(false);
  let discarding = $state(false);
  let refusal = $state<string | null>(null);

  // A hero keeps its figure when it is renamed; a new one's follows its name and element.
  const figureId = $derived(
    draft.figure ?? heroFigureId(opened.kind === 'hero' ? opened.hero : draft.preview),
  );

  function title(): string {
    if (opened.kind === 'hero') return `Edit ${opened.hero.name}`;
    return opened.kind === 'new' ? 'Add a hero' : `Mend line ${opened.problem.line}`;
  }

  function focusOn(selector: string): void {
    form?.querySelector<HTMLElement>(selector)?.focus();
  }

  async function save(hero: Hero): Promise<void> {
    const { edit, summary } = draft.editFor(hero);
    saving = true;
    refusal = await perform(edit, summary);
    if (refusal) {
      saving = false;
      return;
    }
    if (figureId !== heroFigureId(hero) || draft.figure !== undefined) {
      await request('heroes:choose-figure', [hero.name, figureId]);
    }
    onsaved(hero);
    onclose();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    hasTried = true;
    if (saving) return;
    if (draft.hero) return save(draft.hero);
    playSound('error');
    await tick();
    focusOn(draft.inConflict ? 'button' : draft.errors.element ? '[type=radio]' : '[aria-invalid]');
  }

  function settle(takeTheirs: boolean): void {
    if (!takeTheirs) draft.keepMine();
    else if (draft.present.kind === 'new') onclose();
    else draft.takeTheirs();
    focusOn('input');
  }

  function leave(): void {
    if (draft.isChanged) discarding = true;
    else onclose();
  }
</script>

<Dialog bind:open={() => true, leave} title={title()} width="61rem">
  <form id={formId} bind:this={form} onsubmit={submit}>
    {#if draft.inConflict && !saving}
      <Conflict present={draft.present} onkeep={() => settle(false)} ontake={() => settle(true)} />
    {:else if opened.kind === 'problem'}
      <p class="truncate"><span class="soft">As written:</span> {opened.problem.text}</p>
    {/if}
    <div class="bench" data-element={draft.preview.element}>
      <div class="card" aria-hidden="true">
        <HeroCard hero={draft.preview} figure={GALLERY.find(({ id }) => id === figureId)?.path} />
      </div>
      <DraftFields {draft} demandsName={hasTried} />
      <FigureGallery chosen={figureId} onchoose={(id) => (draft.figure = id)} />
    </div>
  </form>
  {#snippet actions()}
    {#if refusal}<p class="refusal bad" role="alert">{refusal}</p>{/if}
    <Button onclick={leave}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId} hint="Enter">Save</Button>
  {/snippet}
</Dialog>

{#if discarding}
  <ConfirmDialog
    title="Discard your changes?"
    message="What you changed here has not been saved."
    confirmLabel="Discard"
    cancelLabel="Keep editing"
    onconfirm={onclose}
    oncancel={() => (discarding = false)}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }

  .bench {
    display: grid;
    grid-template-columns: 13.5rem minmax(0, 1fr) 13.5rem;
    gap: 1.25rem;
  }

  .card {
    align-self: center;
    height: 19rem;
  }

  .refusal {
    flex: 1;
  }
</style>
