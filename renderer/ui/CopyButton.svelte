<script lang="ts">
  import { announce } from './announce.ts';
  import Button from './Button.svelte';
  import { getCopier } from './clipboard.ts';
  import { GLYPHS } from './glyphs.ts';

  interface Props {
    text: string;
    label?: string;
    variant?: 'secondary' | 'ghost';
    size?: 'small' | 'medium';
  }

  const NOTICE_MS = 2000;

  const { text, label = 'Copy', variant, size }: Props = $props();
  const copyText = getCopier();
  let outcome = $state<'Copied' | 'Not copied'>();

  $effect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => (outcome = undefined), NOTICE_MS);
    return () => {
      clearTimeout(timer);
    };
  });

  async function copy(): Promise<void> {
    outcome = await copyText(text).then(
      () => 'Copied' as const,
      () => 'Not copied' as const,
    );
    announce(outcome);
  }
</script>

<Button {variant} {size} icon={outcome === 'Copied' ? GLYPHS.check : GLYPHS.copy} onclick={copy}>
  {outcome ?? label}
</Button>
