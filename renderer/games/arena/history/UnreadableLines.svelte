<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { LogProblem } from '../../../../core/history/ledger.ts';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { request } from '../../../shell/bridge.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { say } from '../../../ui/text.ts';

  interface Props {
    problems: readonly LogProblem[];
    /** More than are listed, where there are very many. */
    count: number;
    onclose: () => void;
  }

  const { problems, count, onclose }: Props = $props();
  const listed = $derived(
    count > problems.length ? ` The first ${formatCount(problems.length, 'line')} are listed.` : '',
  );
</script>

<Dialog
  title={formatCount(count, 'unreadable line')}
  description="Log.txt keeps them as they are. Mend one in a text editor, and its match appears here.{listed}"
  width="46rem"
  {onclose}
>
  <div class="lines" style:height="min(18rem, {problems.length * 7}rem)">
    <VList data={problems} tabindex={0} role="group" aria-label="Unreadable lines">
      {#snippet children({ line, cause, excerpt })}
        <p><b class="gold">Line {line}</b> {say(cause)}</p>
        <pre class="soft">{excerpt}</pre>
      {/snippet}
    </VList>
  </div>
  {#snippet actions()}
    <Button onclick={() => request('shell:open-data-folder')}>Open data folder</Button>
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
