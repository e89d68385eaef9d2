<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Kbd from '../ui/Kbd.svelte';
  import type { KeyBinding } from '../ui/keys.svelte.ts';
  import { t } from '../ui/text.ts';

  interface Props {
    /** Strongest first. */
    bindings: readonly KeyBinding[];
    onclose: () => void;
  }

  const { bindings, onclose }: Props = $props();

  const rows = $derived([
    ...bindings
      .filter(
        (binding) => binding === bindings.find(({ keys }) => keys.join() === binding.keys.join()),
      )
      .map(({ keys, shown, label }) => ({ keys: shown ? [shown] : keys, label })),
    { keys: ['Tab', 'Shift+Tab'], label: t('shell.keys.tab') },
    { keys: ['F11'], label: t('shell.keys.full-screen') },
  ]);
</script>

<Dialog title={t('shell.keys.title')} description={t('shell.keys.text')} width="46rem" {onclose}>
  <dl>
    {#each rows as { keys, label }, index (index)}
      <div>
        <dt>{label}</dt>
        <dd>
          {#each keys as key (key)}<Kbd {key} />{/each}
        </dd>
      </div>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    columns: 2;
    column-gap: var(--s6);
  }

  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
    padding-block: var(--s2);
    border-bottom: var(--faint-line);
    break-inside: avoid;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--s1);
  }
</style>
