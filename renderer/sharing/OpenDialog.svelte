<script lang="ts">
  import { fail, ok, type Result } from '../../core/shared/result.ts';
  import { MAX_CODE_LENGTH } from '../../core/sharing/limits.ts';
  import { readCode } from '../../core/sharing/read.ts';
  import type { Shared } from '../../core/sharing/shared.ts';
  import { request } from '../shell/bridge.ts';
  import { allGames } from '../shell/game-entry.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { say, t } from '../ui/text.ts';
  import CodeBox from './CodeBox.svelte';
  import Preview from './Preview.svelte';

  /** Takes any code, and shows what it holds before anything is done with it. */
  interface Props {
    /** What was pasted or dropped on Home. */
    given: string | File;
    onclose: () => void;
  }

  const { given, onclose }: Props = $props();
  let typed = $state('');
  /** Takes the place of what is typed. A file's text, or a very long one, is not put in the box. */
  let held = $state.raw<{ name?: string; text: Result<string> }>();
  let stored = $state.raw<Result<{ name: string; added: boolean }>>();
  let storing = false;
  const reading = $derived.by(() => {
    if (held) return held.text.ok ? readCode(held.text.value) : held.text;
    return typed.trim() === '' ? undefined : readCode(typed);
  });
  const error = $derived([reading, stored].find((result) => result?.ok === false)?.error);

  $effect(() => void take(given));

  async function take(offered: string | File): Promise<void> {
    const isText = typeof offered === 'string';
    const name = isText ? undefined : offered.name;
    if ((isText ? offered.length : offered.size) > MAX_CODE_LENGTH) {
      hold({ name, text: fail('code-long', { limit: MAX_CODE_LENGTH }) });
    } else if (isText) {
      hold(undefined);
      typed = offered;
    } else {
      hold({ name, text: await offered.text().then(ok, () => fail('code-none')) });
    }
  }

  function hold(next: typeof held): void {
    [held, stored] = [next, undefined];
    if (next) typed = '';
  }

  async function choose(): Promise<void> {
    const chosen = await request('sharing:choose');
    if (chosen) hold(chosen);
  }

  /** A whole code replaces what is in the box, and the rest of a cut one is added to it. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MAX_CODE_LENGTH && !readCode(text).ok) return;
    event.preventDefault();
    void take(text);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !reading?.ok) return;
    event.preventDefault();
    if (stored?.ok) onclose();
    else void open(reading.value);
  }

  async function open(shared: Shared): Promise<void> {
    if (shared.kind === 'roster') {
      if (storing) return;
      storing = true;
      stored = await request('sharing:add-roster', shared).finally(() => (storing = false));
    } else if (shared.kind === 'seed') {
      go({ screen: shared.game.id, shared });
    } else if (shared.kind === 'run') {
      go({ screen: shared.game.id, shared, view: () => import('./WatchRun.svelte') });
    } else {
      const game = allGames().find(({ views }) => views?.[shared.kind]);
      if (game) go({ screen: game.id, shared, view: game.views?.[shared.kind] });
    }
  }
</script>

<Dialog title={t('sharing.open')} description={t('sharing.open.hint')} width="44rem" {onclose}>
  <div class="sheet">
    <CodeBox
      label={t('sharing.open.label')}
      placeholder={held?.name
        ? t('sharing.open.from', { name: held.name })
        : t('sharing.open.label')}
      aria-invalid={error ? true : undefined}
      data-autofocus
      bind:value={typed}
      oninput={() => hold(undefined)}
      {onpaste}
      {onkeydown}
    />
    <div aria-live="polite">
      {#if reading?.ok}<Preview shared={reading.value} />{/if}
    </div>
    {#if stored?.ok}
      {const { name, added } = $derived(stored.value)}
      <p class="good" role="status">
        {t(added ? 'sharing.roster.added' : 'sharing.roster.had', { name })}
      </p>
    {/if}
    {#if error}<p class="bad" role="alert">{say(error)}</p>{/if}
  </div>
  {#snippet actions()}
    <Button onclick={() => void choose()}>{t('sharing.open.file')}</Button>
    {#if stored?.ok}
      <Button variant="primary" hint="Enter" autofocus onclick={onclose}>
        {t('common.continue')}
      </Button>
    {:else if reading?.ok}
      {const shared = $derived(reading.value)}
      <Button
        variant="primary"
        hint="Enter"
        autofocus={held !== undefined}
        onclick={() => void open(shared)}
      >
        {t(`sharing.go.${shared.kind}`)}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }
</style>
