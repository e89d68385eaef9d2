<script lang="ts">
  import brokenTablet from 'game-icon:broken-tablet';
  import padlock from 'game-icon:padlock';
  import quill from 'game-icon:quill-ink';
  import tiedScroll from 'game-icon:tied-scroll';
  import trashCan from 'game-icon:trash-can';
  import Button from '../ui/Button.svelte';
  import Figure from '../ui/Figure.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import HeroCard from '../ui/hero/HeroCard.svelte';
  import Panel from '../ui/Panel.svelte';
  import { t } from '../ui/text.ts';
  import { isLocked, toggleLock } from './balance/locks.svelte.ts';
  import ElementTies from './ElementTies.svelte';
  import { deletionOf, placeOf, problemIn, wordsOf, type Entry } from './entries.ts';

  interface Props {
    entry: Entry;
    onopen: () => void;
    ondelete: () => void;
    onduplicate: () => void;
  }

  const { entry, onopen, ondelete, onduplicate }: Props = $props();
</script>

<Panel aria-label={t('heroes.details')}>
  {#if entry.kind === 'hero'}
    <div class="card"><HeroCard hero={entry.hero} number={entry.number} /></div>
    <ElementTies element={entry.hero.element} />
  {:else if entry.kind === 'problem'}
    <div class="remark">
      <Figure path={brokenTablet} size="5rem" color="var(--bad)" />
      <h2>{t('heroes.unreadable', { line: entry.problem.line })}</h2>
      <code class="truncate" title={entry.problem.text}>{entry.problem.text}</code>
      <p>{wordsOf(entry.problem)}</p>
    </div>
  {:else}
    <div class="remark">
      <Figure path={tiedScroll} size="5rem" />
      <h2>{placeOf(entry.notice)}</h2>
      <p>{wordsOf(entry.notice)}</p>
    </div>
  {/if}
  {#if entry.kind === 'hero' || problemIn(entry)}
    <div class="actions">
      <Button size="small" icon={quill} onclick={onopen}>
        {t(entry.kind === 'hero' ? 'heroes.edit' : 'heroes.mend')}
      </Button>
      <Button size="small" icon={trashCan} data-means={deletionOf(entry)} onclick={ondelete}>
        {t('heroes.delete')}
      </Button>
      {#if entry.kind === 'hero'}
        {const { hero } = $derived(entry)}
        <Button
          size="small"
          variant="ghost"
          icon={GLYPHS.copy}
          data-means={`duplicate ${hero.name}`}
          onclick={onduplicate}
        >
          {t('heroes.duplicate')}
        </Button>
        <Button
          size="small"
          variant="ghost"
          icon={padlock}
          title={t('heroes.lock.tip')}
          onclick={() => toggleLock(hero)}
        >
          {t(isLocked(hero) ? 'heroes.unlock' : 'heroes.lock')}
        </Button>
      {/if}
    </div>
  {/if}
</Panel>

<style>
  .card {
    flex: 1;
    min-height: 0;
    margin-bottom: var(--s2);
  }

  .remark {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: var(--s3);
    min-height: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }

  code {
    flex: none;
    max-width: 100%;
    padding: var(--s2) var(--s3);
    border: var(--faint-line);
    background: var(--ink);
    font: inherit;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s2);
    margin-top: var(--s1);
  }

  .actions > :global(*) {
    flex: 1 1 40%;
  }
</style>
