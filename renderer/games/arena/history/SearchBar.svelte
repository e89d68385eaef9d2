<script lang="ts">
  import helm from 'game-icon:barbute';
  import person from 'game-icon:cowled';
  import hourglass from 'game-icon:sands-of-time';
  import save from 'game-icon:save-arrow';
  import type { Result } from '../../../../core/shared/result.ts';
  import { request } from '../../../shell/bridge.ts';
  import Button from '../../../ui/Button.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { say, t } from '../../../ui/text.ts';
  import TextField from '../../../ui/TextField.svelte';
  import type { MatchList } from './match-list.svelte.ts';

  interface Props {
    list: MatchList;
    timeField?: HTMLInputElement;
  }

  const OUTCOMES = ['any', 'win', 'loss', 'draw'] as const;
  const FIELD = { size: 'small', hideLabel: true, maxlength: 100, onkeyup: leaveForList } as const;

  let { list, timeField = $bindable() }: Props = $props();
  const id = $props.id();
  let showsProblems = $state(false);
  let lastExport = $state.raw<{ count: number; saved: Result<string | undefined> }>();

  const { search, page } = $derived(list);
  const exported = $derived.by(() => {
    if (!lastExport) return undefined;
    const { count, saved } = lastExport;
    if (!saved.ok) return { failed: true, text: say(saved.error) };
    return saved.value === undefined
      ? undefined
      : { failed: false, text: t('matches.exported', { count, file: saved.value }) };
  });
  const note = $derived.by(() => {
    if (page?.timeError)
      return { failed: page.timeError.code !== 'time-spelling', text: say(page.timeError) };
    if (page?.refusal && page.found > 0) return { failed: true, text: say(page.refusal) };
    const whose = search.player.trim() === '' && search.hero.trim() === '';
    if (whose && (search.outcome === 'win' || search.outcome === 'loss')) {
      return (
        exported ?? {
          failed: false,
          text: t('matches.firstPlayer'),
        }
      );
    }
    return exported;
  });

  const narrow: MatchList['narrow'] = (change) => {
    lastExport = undefined;
    list.narrow(change);
  };

  async function exportFound(): Promise<void> {
    const count = page?.found ?? 0;
    lastExport = { count, saved: await request('history:export', list.query) };
  }

  function leaveForList({ key, isComposing }: KeyboardEvent): void {
    if (!isComposing && (key === 'Enter' || key === 'ArrowDown'))
      document.querySelector<HTMLElement>('[role=listbox], [data-nearest]')?.focus();
  }
</script>

<div class="search" role="search">
  <TextField
    {...FIELD}
    label={t('matches.time')}
    placeholder={t('matches.time.placeholder')}
    icon={hourglass}
    aria-describedby={id}
    bind:element={timeField}
    bind:value={() => search.time, (time) => narrow({ time })}
  />
  <TextField
    {...FIELD}
    label={t('matches.player')}
    placeholder={t('matches.player')}
    icon={person}
    bind:value={() => search.player, (player) => narrow({ player })}
  />
  <TextField
    {...FIELD}
    label={t('matches.hero')}
    placeholder={t('matches.hero')}
    icon={helm}
    bind:value={() => search.hero, (hero) => narrow({ hero })}
  />
  <Segmented
    label={t('matches.result')}
    labelPlace="hidden"
    options={OUTCOMES.map((value) => ({ value, label: t(`matches.result.${value}`) }))}
    bind:value={() => search.outcome, (outcome) => narrow({ outcome })}
  />
  <Button size="small" icon={save} disabled={!page?.found || page.isGlimpse} onclick={exportFound}>
    {t('matches.export')}
  </Button>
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
      {t('matches.unreadable', { count: page.unreadable })}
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
    grid-template-columns:
      minmax(0, clamp(20rem, 31%, 28rem)) repeat(2, minmax(7rem, 1fr))
      max-content auto;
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
