<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Hero } from '../../../core/battle/hero.ts';
  import type { FigureChoice } from '../../../core/roster/list-state.ts';
  import type { Roster } from '../../../core/roster/roster.ts';
  import type { Failure } from '../../../core/shared/result.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { GALLERY } from '../../ui/hero/gallery.ts';
  import { heroFigureId } from '../../ui/hero/hero-figures.svelte.ts';
  import HeroCard from '../../ui/hero/HeroCard.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { say, t } from '../../ui/text.ts';
  import TextField from '../../ui/TextField.svelte';
  import { wordsOf } from '../entries.ts';
  import Conflict from './Conflict.svelte';
  import { Draft, type Saving, type Subject } from './draft.svelte.ts';
  import DraftFields from './DraftFields.svelte';
  import FigureGallery from './FigureGallery.svelte';

  interface Props {
    subject: Subject;
    /** The list that the subject is in. */
    list: Roster;
    /** Whether a figure can be chosen. */
    hasGallery?: boolean;
    /** Gives the cause if it is refused, else null. */
    onsave: (saving: Saving, figure?: FigureChoice) => Promise<Failure | null>;
    onclose: () => void;
  }

  const { subject, list, hasGallery = false, onsave, onclose }: Props = $props();
  const opened = untrack(() => subject);
  const draft = new Draft(opened, () => list);
  const formId = $props.id();
  let form = $state<HTMLFormElement>();
  let hasTried = $state(opened.kind !== 'new');
  // The fields themselves tell what is wrong with one of them.
  const tellsCause = draft.rest !== undefined || draft.hero !== null;
  let saving = $state(false);
  let discarding = $state(false);
  let refusal = $state.raw<Failure | null>(null);

  // A hero keeps its figure when it is renamed; a new one's follows its name and element.
  const figureId = $derived(
    draft.figure ?? heroFigureId(opened.kind === 'hero' ? opened.hero : draft.preview),
  );

  function title(): string {
    if (opened.kind === 'hero') return t('heroes.editor.edit', { name: opened.hero.name });
    return opened.kind === 'new'
      ? t('heroes.editor.add')
      : t('heroes.editor.mend', { line: opened.problem.line });
  }

  function focusOn(selector: string): void {
    form?.querySelector<HTMLElement>(selector)?.focus();
  }

  async function save(hero: Hero): Promise<void> {
    const hasOwnFigure = figureId !== heroFigureId(hero) || draft.figure !== undefined;
    saving = true;
    refusal = await onsave(draft.savingOf(hero), hasOwnFigure ? [hero.name, figureId] : undefined);
    if (refusal) saving = false;
    else onclose();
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
      <div>
        <p class="truncate" title={opened.problem.text}>
          <span class="soft">{t('heroes.editor.written')}</span>
          {opened.problem.text}
        </p>
        {#if tellsCause}<p class="gold">{wordsOf(opened.problem)}</p>{/if}
      </div>
    {/if}
    <div
      class={['bench', { narrow: !hasGallery && draft.rest === undefined }]}
      data-element={draft.preview.element}
    >
      <div class="card" aria-hidden="true">
        <HeroCard hero={draft.preview} figure={GALLERY.find(({ id }) => id === figureId)?.path} />
      </div>
      <DraftFields {draft} demandsName={hasTried} />
      <div class="side">
        {#if draft.rest !== undefined}
          <TextField
            label={t('heroes.editor.rest')}
            note={t('heroes.editor.rest.note')}
            bind:value={draft.rest}
          />
        {/if}
        {#if hasGallery}<FigureGallery
            chosen={figureId}
            onchoose={(id) => (draft.figure = id)}
          />{/if}
      </div>
    </div>
  </form>
  {#snippet actions()}
    {#if refusal}<p class="refusal bad" role="alert">{say(refusal)}</p>{/if}
    <Button onclick={leave}>{t('common.cancel')}</Button>
    <Button variant="primary" type="submit" form={formId} hint="Enter">{t('common.save')}</Button>
  {/snippet}
</Dialog>

{#if discarding}
  <ConfirmDialog
    title={t('heroes.discard.title')}
    message={t('heroes.discard.message')}
    confirmLabel={t('heroes.discard.confirm')}
    cancelLabel={t('heroes.discard.cancel')}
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

  .narrow {
    grid-template-columns: 13.5rem minmax(0, 1fr) 0;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }

  .card {
    align-self: center;
    height: 19rem;
  }

  .refusal {
    flex: 1;
  }
</style>
