<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Figure from './Figure.svelte';
  import { t } from './text.ts';

  interface Step {
    /** Path data on a grid of 512. */
    readonly figure: string;
    readonly color?: string;
    readonly title: string;
    readonly text: string;
  }

  interface Props {
    title: string;
    /** Three or four, shown side by side. */
    steps: readonly Step[];
    doneLabel?: string;
    /** Runs however it is closed, so that the caller can mark it as seen. */
    ondone: () => void;
  }

  const { title, steps, doneLabel, ondone }: Props = $props();
</script>

<Dialog {title} width="{steps.length * 14 + 3}rem" onclose={ondone}>
  <ol>
    {#each steps as step (step.title)}
      <li style:--tone={step.color}>
        <div class="picture rays"><Figure path={step.figure} size="6.5rem" /></div>
        <h3>{step.title}</h3>
        <p class="soft">{step.text}</p>
      </li>
    {/each}
  </ol>
  {#snippet actions()}
    <Button
      variant="primary"
      hint="Enter"
      autofocus
      onclick={() => {
        ondone();
      }}
    >
      {doneLabel ?? t('ui.begin')}
    </Button>
  {/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--s4);
    text-align: center;
  }

  .picture {
    display: grid;
    place-items: center;
    height: 9rem;
    border: var(--hairline);
    border-radius: var(--r-card);
    box-shadow: var(--shadow-card);
  }

  h3 {
    margin: var(--s4) 0 var(--s1);
  }
</style>
