<script lang="ts">
  import type { Notice } from '../../core/shared/result.ts';
  import { announce } from '../ui/announce.ts';
  import Button from '../ui/Button.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import { useKeys } from '../ui/keys.svelte.ts';
  import { say, t } from '../ui/text.ts';
  import { request } from './bridge.ts';
  import { session } from './session.svelte.ts';

  const { unsaved, notices, offers } = $derived(session.state);
  const problem = $derived(unsaved.map(({ message }) => message).join('\n'));
  /** The problem that the player has folded away. A different one opens the card again. */
  let hidden = $state('');
  let retryFailed = $state(false);

  $effect(() => {
    if (problem !== '') return;
    hidden = '';
    retryFailed = false;
  });

  useKeys(() =>
    problem === ''
      ? []
      : [{ keys: ['Ctrl+s'], label: t('shell.files.retry-key'), run: () => void retry() }],
  );

  /** The button that had the focus is about to go. */
  function returnFocus(): void {
    if (document.activeElement?.closest('[data-overlay]')) document.querySelector('main')?.focus();
  }

  async function retry(): Promise<void> {
    const state = await request('shell:retry-saves');
    retryFailed = state.unsaved.length > 0;
    announce(retryFailed ? t('shell.files.retry-failed') : t('shell.files.all-saved'));
    if (retryFailed) hidden = '';
    else if (document.activeElement === document.body) document.querySelector('main')?.focus();
  }

  function hide(): void {
    returnFocus();
    hidden = problem;
  }

  function dismiss(): void {
    returnFocus();
    void request('shell:dismiss-notices');
  }

  async function answer(name: string, restore: boolean): Promise<void> {
    returnFocus();
    await request('shell:answer-offer', { name, restore });
    if (restore) announce(t('files.offer.restored', { name }));
  }
</script>

{#snippet lines(messages: readonly Notice[])}
  {#each messages as one (one.message)}<p>{say(one)}</p>{/each}
{/snippet}

{#if problem !== '' || notices.length > 0 || offers.length > 0}
  <aside aria-label={t('shell.files.label')} data-overlay>
    {#if problem !== '' && problem === hidden}
      <Button variant="primary" size="small" icon={GLYPHS.warning} onclick={retry}>
        {t('shell.files.folded')}
      </Button>
    {:else if problem !== ''}
      <div class="card notched unsaved" role="alert">
        <div>
          <h2 class="bad">
            {retryFailed ? t('shell.files.still-unsaved') : t('shell.files.unsaved')}
          </h2>
          {@render lines(unsaved)}
          <p class="soft">{t('shell.files.held')}</p>
        </div>
        <Button variant="primary" size="small" onclick={retry}>{t('shell.files.retry')}</Button>
        <Button size="small" onclick={hide}>{t('shell.files.hide')}</Button>
      </div>
    {/if}
    {#if notices.length > 0}
      <div class="card notched" role="status">
        <div>{@render lines(notices)}</div>
        <Button size="small" onclick={dismiss}>{t('shell.files.dismiss')}</Button>
      </div>
    {/if}
    {#each offers as name (name)}
      <div class="card notched" role="status">
        <div><p>{t('files.offer.text', { name })}</p></div>
        <Button variant="primary" size="small" onclick={() => answer(name, true)}>
          {t('files.offer.restore')}
        </Button>
        <Button size="small" onclick={() => answer(name, false)}>{t('files.offer.decline')}</Button>
      </div>
    {/each}
  </aside>
{/if}

<style>
  aside {
    position: absolute;
    z-index: 100;
    top: var(--s2);
    left: 50%;
    display: grid;
    justify-items: center;
    gap: var(--s2);
    translate: -50%;
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--s3);
    width: 44rem;
    padding: var(--s3) var(--s4);
    box-shadow: var(--shadow-card);
    overflow-wrap: anywhere;
  }

  .card > div {
    display: grid;
    flex: 1;
    gap: var(--s1);
  }

  .unsaved {
    border-color: var(--bad);
  }
</style>
