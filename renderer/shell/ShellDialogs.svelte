<script lang="ts">
  import { activeBindings, useKeys, type KeyBinding } from '../ui/keys.svelte.ts';
  import { t } from '../ui/text.ts';
  import { subscribe } from './bridge.ts';
  import { unexpected } from './errors.svelte.ts';

  let bindings = $state.raw<() => KeyBinding[]>();
  let showsAbout = $state(false);

  /** Taken before the dialog opens, which silences the keys beneath it. */
  function listKeys(): void {
    bindings ??= activeBindings();
  }

  useKeys(() => [
    { keys: ['?', 'F1'], label: t('shell.keys.list'), run: listKeys, fallback: true },
  ]);

  $effect(() =>
    subscribe('shell:show-dialog', (dialog) => {
      if (dialog === 'keys') listKeys();
      else showsAbout = true;
    }),
  );
</script>

<!-- Loaded when they are needed, so that launch does not pay for them. -->
{#if bindings}
  {#await import('./KeysDialog.svelte') then { default: KeysDialog }}
    <KeysDialog bindings={bindings()} onclose={() => (bindings = undefined)} />
  {/await}
{/if}
{#if showsAbout}
  {#await import('../settings/AboutDialog.svelte') then { default: AboutDialog }}
    <AboutDialog onclose={() => (showsAbout = false)} />
  {/await}
{/if}
{#if unexpected.details !== undefined}
  {#await import('./ErrorDialog.svelte') then { default: ErrorDialog }}
    <ErrorDialog details={unexpected.details} onclose={() => (unexpected.details = undefined)} />
  {/await}
{/if}
