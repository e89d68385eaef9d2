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

  /** The screen makes room for the messages, so that they cover none of it. */
  function dock(messages: HTMLElement): () => void {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => {
      requestAnimationFrame(() => {
        if (messages.isConnected) style.setProperty('--dock-height', `${messages.offsetHeight}px`);
      });
    });
    observer.observe(messages);
    return () => {
      observer.disconnect();
      style.removeProperty('--dock-height');
    };
  }

  useKeys(() =>
    problem === ''
      ? []
      : [{ keys: ['Ctrl+s'], label: t('shell.files.retry-key'), run: () => void retry() }],
  );

  /** The button that had the focus is about to go. */
  function returnFocus(): void {
    if (document.activeElement?.closest('[data-dock]')) document.querySelector('main')?.focus();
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
  <aside aria-label={t('shell.files.label')} data-dock {@attach dock}>
    {#if problem !== '' && problem === hidden}
      <div class="row unsaved folded">
        <Button variant="primary" size="small" icon={GLYPHS.warning} onclick={retry}>
          {t('shell.files.folded')}
        </Button>
      </div>
    {:else if problem !== ''}
      <div class="row unsaved" role="alert">
        <h2 class="bad">
          {retryFailed ? t('shell.files.still-unsaved') : t('shell.files.unsaved')}
        </h2>
        <div class="words">
          {@render lines(unsaved)}
          <p class="soft">{t('shell.files.held')}</p>
        </div>
        <div class="actions">
          <Button variant="primary" size="small" onclick={retry}>{t('shell.files.retry')}</Button>
          <Button size="small" onclick={hide}>{t('shell.files.hide')}</Button>
        </div>
      </div>
    {/if}
    {#if notices.length > 0}
      <div class="row" role="status">
        <div class="words">{@render lines(notices)}</div>
        <div class="actions">
          <Button size="small" onclick={dismiss}>{t('shell.files.dismiss')}</Button>
        </div>
      </div>
    {/if}
    {#each offers as name (name)}
      <div class="row" role="status">
        <p class="words gold">{t('files.offer.text', { name })}</p>
        <div class="actions">
          <Button variant="primary" size="small" onclick={() => answer(name, true)}>
            {t('files.offer.restore')}
          </Button>
          <Button size="small" onclick={() => answer(name, false)}>
            {t('files.offer.decline')}
          </Button>
        </div>
      </div>
    {/each}
  </aside>
{/if}

<style>
  /* Sized in em, since rem gives way to its height. */
  aside {
    position: fixed;
    inset: auto 0 0;
    max-height: 35vh;
    overflow-y: auto;
    background: linear-gradient(var(--lacquer), #130b09);
    font-size: calc(max(15px, min(1.17vw, 1.87vh)) * var(--ui-scale));
    line-height: 1.3;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 1.2em;
    min-height: 3.4em;
    padding: 0.4em 1.6em;
    border-top: var(--hairline);
  }

  .unsaved {
    border-top: 2px solid var(--bad);
  }

  .folded {
    justify-content: end;
    padding-block: 0;
  }

  h2 {
    font-size: 1.4em;
  }

  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex: none;
    justify-content: end;
    gap: 0.6em;
    width: 22em;
  }
</style>
