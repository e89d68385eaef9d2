<script lang="ts">
  import { ELEMENTS, type Element } from '../../../core/battle/elements.ts';
  import { STATS } from '../../../core/battle/hero.ts';
  import ElementBadge from '../../ui/ElementBadge.svelte';
  import StatIcon from '../../ui/hero/StatIcon.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { t } from '../../ui/text.ts';
  import TextField from '../../ui/TextField.svelte';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    draft: Draft;
    /** A name that has not been typed yet is no mistake until the player tries to save. */
    demandsName: boolean;
  }

  const { draft, demandsName }: Props = $props();
  let hasTypedName = $state(false);
  const showsNameError = $derived(demandsName || hasTypedName);
</script>

<div class="fields">
  <TextField
    label={t('heroes.editor.name')}
    autofocus
    error={showsNameError ? draft.errors.name : undefined}
    note={t('heroes.editor.name.note')}
    bind:value={() => draft.fields.name, (text) => draft.type('name', text)}
    oninput={() => (hasTypedName = true)}
  />
  <div>
    <Segmented
      label={t('heroes.editor.element')}
      wide
      options={ELEMENTS.map((value) => ({ value, label: t(`common.element.${value}`) }))}
      bind:value={
        () => draft.values.element, (element?: Element) => draft.type('element', element ?? '')
      }
    >
      {#snippet face({ value })}
        {#if value}<ElementBadge element={value} size="1.125rem" plain />{/if}
      {/snippet}
    </Segmented>
    {#if draft.errors.element}<p class="bad" role="alert">{draft.errors.element}</p>{/if}
  </div>
  <div class="stats">
    {#each STATS as stat (stat)}
      <div class="stat">
        <span class="medal"><StatIcon {stat} size="1.5rem" /></span>
        <TextField
          label={t(`common.stat.${stat}`)}
          inputmode="decimal"
          error={draft.errors[stat]}
          note={draft.notices[stat] ?? t(`heroes.editor.${stat}.note`)}
          bind:value={() => draft.fields[stat], (text) => draft.type(stat, text)}
        />
      </div>
    {/each}
  </div>
</div>

<style>
  .fields,
  .stats {
    display: grid;
    align-content: start;
    gap: var(--s3);
  }

  .stats {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .fields :global(input:not([type='radio'])) {
    font: 800 var(--fs-name) / 1.2 var(--font-display);
    font-variant-numeric: lining-nums;
  }

  .stat {
    position: relative;
  }

  .medal {
    position: absolute;
    top: 2.0625rem;
    right: var(--s3);
    z-index: 1;
    pointer-events: none;
  }

  p {
    margin-top: var(--s1);
  }
</style>
