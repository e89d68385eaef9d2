<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { LogProblem } from '../../../../core/history/ledger.ts';
  import { request } from '../../../shell/bridge.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { say, t } from '../../../ui/text.ts';

  interface Props {
    problems: readonly LogProblem[];
    /** More than are listed, where there are very many. */
    count: number;
    onclose: () => void;
  }

  const { problems, count, onclose }: Props = $props();
  const description = $derived(
    count > problems.length
      ? t('matches.unreadable.some', { count: problems.length })
      : t('matches.unreadable.text'),
  );
</script>

<Dialog title={t('matches.unreadable', { count })} {description} width="46rem" {onclose}>
  <div class="lines" style:height="min(18rem, {problems.length * 7}rem)">
    <VList data={problems} tabindex={0} role="group" aria-label={t('matches.unreadable.list')}>
      {#snippet children({ line, cause, excerpt })}
        <p><b class="gold">{t('matches.unreadable.line', { line })}</b> {say(cause)}</p>
        <pre class="soft">{excerpt}</pre>
      {/snippet}
    </VList>
  </div>
  {#snippet actions()}
    <Button onclick={() => request('shell:open-data-folder')}>
      {t('matches.unreadable.open')}
    </Button>
  {/snippet}
</Dialog>

<style>
  .lines {
    text-align: start;
  }

  pre {
    margin: var(--s1) 0 var(--s3);
    padding: var(--s2);
    border-left: 0.1875rem solid var(--cinnabar);
    background: var(--ink);
    font: inherit;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  pre:empty {
    padding: 0;
  }
</style>
