<script lang="ts">
  import { onMount } from 'svelte';
  import type { TermsProps } from '../../../../shell/match-host.ts';
  import { t } from '../../../../ui/text.ts';
  import Die from '../Die.svelte';

  const { onchange }: TermsProps = $props();

  onMount(() => onchange(null));
</script>

<div>
  {#each [6, 3, 4] as pips, index (pips)}
    <span style:rotate="{[-12, 7, -4][index]}deg"><Die {pips} size="2.75rem" /></span>
  {/each}
</div>
<p class="soft">{t('dice.hosted.text')}</p>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: var(--s4);
    padding: var(--s2);
  }

  p {
    text-align: center;
  }
</style>
