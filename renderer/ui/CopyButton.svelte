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
  }

  const NOTICE_MS = 2000;

  const { text, label, ...look }: Props = $props();
  const copyText = getCopier();
  let outcome = $state<'copied' | 'not-copied'>();

  $effect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => (outcome = undefined), NOTICE_MS);
    return () => {
      clearTimeout(timer);
    };
  });

  async function copy(): Promise<void> {
    outcome = await copyText(text).then(
      () => 'copied' as const,
      () => 'not-copied' as const,
    );
    announce(t(`ui.${outcome}`));
  }
</script>

<Button {...look} icon={outcome === 'copied' ? GLYPHS.check : GLYPHS.copy} onclick={copy}>
  {outcome ? t(`ui.${outcome}`) : (label ?? t('common.copy'))}
</Button>
