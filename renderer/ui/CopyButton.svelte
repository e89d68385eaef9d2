<script lang="ts">
  import { announce } from './announce.ts';
  import Button from './Button.svelte';
  import { getCopier } from './clipboard.ts';
  import { GLYPHS } from './glyphs.ts';
  import { t } from './text.ts';

  interface Props {
    text: string;
    label?: string;
    autofocus?: boolean;
    variant?: 'primary' | 'secondary' | 'ghost';
    size?: 'small' | 'medium';
    /** Shows only its sign. */
    round?: boolean;
    onpress?: () => void;
  }

  const NOTICE_MS = 2000;

  const { text, label, round = false, onpress, ...look }: Props = $props();
  const copyText = getCopier();
  let outcome = $state<'copied' | 'not-copied'>();
  const icon = $derived(outcome === 'copied' ? GLYPHS.check : GLYPHS.copy);
  const words = $derived(outcome ? t(`ui.${outcome}`) : (label ?? t('common.copy')));

  $effect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => (outcome = undefined), NOTICE_MS);
    return () => {
      clearTimeout(timer);
    };
  });

  async function copy(): Promise<void> {
    onpress?.();
    outcome = await copyText(text).then(
      () => 'copied' as const,
      () => 'not-copied' as const,
    );
    announce(t(`ui.${outcome}`));
  }
</script>

{#if round}
  <Button {...look} {icon} label={words} onclick={copy} />
{:else}
  <Button {...look} {icon} onclick={copy}>{words}</Button>
{/if}
