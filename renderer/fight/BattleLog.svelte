<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { plain, t } from '../ui/text.ts';
  import type { LogEntry } from './log-entry.ts';
  import type { Playback } from './playback.svelte.ts';
  import { countPassed } from './script.ts';

  interface Props {
    playback: Playback;
    /** The whole fight's, in order. Those that playback has passed are shown. */
    entries: readonly LogEntry[];
    /** Adds a Leave button, for a fight view that has no header to hold Back. */
    onleave?: () => void;
  }

  const { playback, entries, onleave }: Props = $props();
  const count = $derived(countPassed(entries, playback.readout));
  let list = $state<VListHandle>();
  let height = $state(0);
  let lineHeight = $state(1);
  /** While the fight plays, only the lines that fit are drawn. */
  const lines = $derived(Math.round(height / lineHeight));

  $effect(() => {
    if (height > 0) list?.scrollToIndex(count - 1, { align: 'end' });
  });

  /** In the log, these keys scroll it, and leave the playback alone. */
  function keepScrollKeys(event: KeyboardEvent): void {
    if (/^(Arrow|Page)(Up|Down)$/.test(event.key)) event.stopPropagation();
  }
</script>

{#snippet line(entry: LogEntry)}
  <p class={['line tabular', { latest: entry === entries[count - 1] }]}>
    <span class="time soft">{entry.time}</span>
    <b class="actor truncate" style:color={entry.color} title={entry.actor}>{entry.actor}</b>
    {#if typeof entry.text === 'string'}
      <span class="truncate" title={entry.text}>{entry.text}</span>
    {:else}
      <span class="truncate whole" title={plain(entry.text)}>
        {#each entry.text as { text, tag }, index (index)}
          {#if tag}<b>{text}</b>{:else}{text}{/if}
        {/each}
      </span>
    {/if}
    <span class="soft note truncate" title={entry.note}>{entry.note}</span>
  </p>
{/snippet}

{#snippet leave()}
  <span class="leave">
    <Button variant="ghost" size="small" onclick={onleave}>{t('fight.leave')}</Button>
  </span>
{/snippet}

<Panel heading={t('fight.log')} aside={onleave && leave} padding="var(--s3) var(--s3) var(--s2)">
  <div class="room">
    <div bind:clientHeight={lineHeight} class="ruler"></div>
    <div
      bind:clientHeight={height}
      class="log"
      role="log"
      aria-live="off"
      aria-label={t('fight.log-label')}
    >
      {#if playback.running}
        <div class="tail">
          {#each entries.slice(Math.max(0, count - lines), count) as entry (entry)}
            {@render line(entry)}
          {/each}
        </div>
      {:else}
        <VList
          bind:this={list}
          data={entries.slice(0, count)}
          tabindex={0}
          onkeydown={keepScrollKeys}
        >
          {#snippet children(entry)}{@render line(entry)}{/snippet}
        </VList>
      {/if}
    </div>
  </div>
</Panel>

<style>
  .leave {
    display: flex;
    margin-block: -0.4rem;
  }
  .room {
    --line: 1.375rem;
    flex: 1;
    margin-top: calc(-1 * var(--s1));
    container-type: size;
  }
  .ruler {
    position: absolute;
    height: var(--line);
  }
  .log {
    height: round(down, 100cqh, var(--line));
    contain: strict;
    will-change: transform;
  }
  .tail {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    max-height: 100%;
  }
  .line {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    height: var(--line);
    padding-inline: var(--s1);
    border-radius: var(--r-chip);
    white-space: nowrap;
  }
  .latest {
    background: #3f2517;
  }
  .time {
    flex: none;
    margin-right: var(--s1);
  }
  .whole {
    flex-shrink: 0;
  }
  /* The name takes only the room that the figures leave. */
  .actor {
    flex: 1 0 2.5em;
    max-width: max-content;
  }
  .note {
    margin-left: auto;
    padding-left: var(--s1);
  }
</style>
