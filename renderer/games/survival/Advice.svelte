<script lang="ts">
  import lantern from 'game-icon:lantern-flame';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import Icon from '../../ui/Icon.svelte';
  import { t, say } from '../../ui/text.ts';
  import type { LiveRun } from './live-run.svelte.ts';
  import { hintText } from './words.ts';

  /** The hint that was asked for, or why an action was refused. */
  interface Props {
    live: LiveRun;
  }

  const { live }: Props = $props();
</script>

{#if live.refusal}
  <p class="advice bad" role="alert"><Icon path={GLYPHS.warning} /> {say(live.refusal)}</p>
{:else if live.hint}
  <p class="advice" role="note" aria-label={t('survival.hint')}>
    <Icon path={lantern} color="var(--gold)" />
    {#each hintText(live.hint) as { tag, text }, index (index)}
      {#if tag}<b>{text}</b>{:else}<span class="soft">{text}</span>{/if}
    {/each}
  </p>
{/if}

<style>
  .advice {
    width: fit-content;
    padding: 0.3rem var(--s3);
    border: 1px solid var(--gold-hi);
    border-radius: var(--r-chip);
    background: var(--lacquer);
    box-shadow: 0 0 0 2px var(--ink);
    animation: appear var(--t-screen) var(--ease-pop);
  }

  @keyframes appear {
    from {
      opacity: 0;
      translate: 0 -0.4rem;
    }
  }
</style>
