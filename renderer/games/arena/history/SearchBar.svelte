<script lang="ts">
  import helm from 'game-icon:barbute';
  import person from 'game-icon:cowled';
  import hourglass from 'game-icon:sands-of-time';
  import save from 'game-icon:save-arrow';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { request } from '../../../shell/bridge.ts';
  import Button from '../../../ui/Button.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { say } from '../../../ui/text.ts';
  import type { MatchList } from './match-list.svelte.ts';

  interface Props {
    list: MatchList;
    timeField?: HTMLInputElement;
  }

  const OUTCOMES = [
    { value: 'any', label: 'All' },
    { value: 'win', label: 'Won' },
    { value: 'loss', label: 'Lost' },
    { value: 'draw', label: 'Drawn' },
  ] as const;
  const FIELD = { size: 'small', hideLabel: true, maxlength: 100 } as const;

  let { list, timeField = $bindable() }: Props = $props();
  const id = $props.id();
  let showsProblems = $state(false);
  let exported = $state<{ failed: boolean; text: string }>();

  const { search, page } = $derived(list);
  const note = $derived.by(() => {
    if (page?.timeError)
      return { failed: page.timeError.code !== 'time-spelling', text: page.timeError.message };
    if (page?.refusal && page.found > 0) return { failed: true, text: say(page.refusal) };
    const whose = search.player.trim() === '' && search.hero.trim() === '';
    if (whose && (search.outcome === 'win' || search.outcome === 'loss')) {
      return (
        exported ?? {
          failed: false,
          text: 'For the first player. Name a player or a hero to see theirs.',
        }
      );
    }
    return exported;
  });

  const narrow: MatchList['narrow'] = (change) => {
    exported = undefined;
    list.narrow(change);
  };

  async function exportFound(): Promise<void> {
    const count = formatCount(page?.found ?? 0, 'match', 'matches');
    const saved = await request('history:export', search);
    if (!saved.ok) exported = { failed: true, text: saved.error.message };
    else if (saved.value)
      exported = { failed: false, text: `Exported ${count} to ${saved.value}.` };
  }

  function leaveForList({ key }: KeyboardEvent): void {
    if (key === 'Enter')
      document.querySelector<HTMLElement>('[role=listbox], [data-nearest]')?.focus();
  }
</script>

<div class="search" role="search">
  <TextField
    {...FIELD}
    label="Time"
    placeholder="Time: 13:05:09 14/6/2021"
    icon={hourglass}
    aria-describedby={id}
    onkeyup={leaveForList}
    bind:element={timeField}
    bind:value={() => search.time, (time) => narrow({ time })}
  />
  <TextField
    {...FIELD}
    label="Player"
    placeholder="Player"
    icon={person}
    bind:value={() => search.player, (player) => narrow({ player })}
  />
  <TextField
    {...FIELD}
    label="Hero"
    placeholder="Hero"
    icon={helm}
    bind:value={() => search.hero, (hero) => narrow({ hero })}
  />
  <Segmented
    label="Result"
    labelPlace="hidden"
    options={OUTCOMES}
    bind:value={() => search.outcome, (outcome) => narrow({ outcome })}
  />
  <Button size="small" icon={save} disabled={!page?.found} onclick={exportFound}>Export CSV</Button>
</div>
<div class={['notes', { filled: note ?? page?.unreadable }]}>
  <p {id} role="status" class={['truncate', note?.failed ? 'bad' : 'soft']}>{note?.text}</p>
  {#if page?.unreadable}
    <Button
      variant="ghost"
      size="small"
      icon={GLYPHS.warning}
      onclick={() => (showsProblems = true)}
    >
      {formatCount(page.unreadable, 'unreadable line')}
    </Button>
  {/if}
</div>
{#if showsProblems}
  {#await Promise.all( [import('./UnreadableLines.svelte'), request('history:problems')] ) then [{ default: UnreadableLines }, problems]}
    <UnreadableLines
      {problems}
      count={page?.unreadable ?? 0}
      onclose={() => (showsProblems = false)}
    />
  {/await}
{/if}

<style>
  .search {
    display: grid;
    grid-template-columns: clamp(20rem, 31%, 28rem) 1fr 1fr auto auto;
    align-items: center;
    gap: var(--s3);
  }

  .notes {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
  }

  .filled {
    height: 2rem;
    margin-block: var(--s1) calc(-1 * var(--s2));
  }
</style>
