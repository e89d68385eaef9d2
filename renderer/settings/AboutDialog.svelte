<script lang="ts">
  import { session } from '../shell/session.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../ui/text.ts';

  interface Props {
    onclose: () => void;
  }

  const CREDITS = ['game', 'figures', 'type', 'languages', 'libraries'] as const;

  const { onclose }: Props = $props();
</script>

<Dialog
  title={t('settings.about.title')}
  description={t('settings.about.version', { version: session.state.version })}
  width="36rem"
  {onclose}
>
  <dl>
    {#each CREDITS as credit (credit)}
      <dt class="caps">{t(`settings.credit.${credit}.what`)}</dt>
      <dd>{t(`settings.credit.${credit}.who`)}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s3) var(--s5);
  }
</style>
