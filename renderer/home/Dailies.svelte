<script lang="ts">
  import { isDone } from '../../core/runs/daily.ts';
  import { allGames, DAILY, type DailyStanding } from '../shell/game-entry.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { today } from '../shell/today.ts';
  import Figure from '../ui/Figure.svelte';
  import { formatDate } from '../ui/format.ts';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/text.ts';
  import { keepFresh } from './keep-fresh.svelte.ts';

  const id = $props.id();
  const dailies = allGames().flatMap(({ id: screen, daily }) =>
    daily ? [{ screen, ...daily }] : [],
  );
  let standings = $state.raw<readonly DailyStanding[]>([]);

  async function load(): Promise<void> {
    standings = await Promise.all(dailies.map(({ read }) => read()));
  }

  keepFresh(() => void load());
</script>

<section class="notched" aria-labelledby={id}>
  <header>
    <h2 {id}>{t('home.today')}</h2>
    <span class="soft">{formatDate(today(), { day: 'numeric', month: 'short' })}</span>
  </header>
  {#each dailies as { screen, figure, color, name, label }, index (screen)}
    {const standing = $derived(standings[index])}
    {const done = $derived(standing !== undefined && isDone(standing.state))}
    {const status = $derived(standing && (standing.text?.() ?? t(`home.daily.${standing.state}`)))}
    <button
      type="button"
      aria-label={label()}
      aria-describedby="{id}-{screen}"
      onclick={() => go({ screen, start: DAILY })}
    >
      <span class="medal rays" style:--tone={color}>
        <Figure path={figure} size="2rem" />
        {#if done}<span class="seal"><Icon path={GLYPHS.check} size="0.75rem" /></span>{/if}
      </span>
      <span class="words">
        <span class="name display truncate" title={name()}>{name()}</span>
        <span
          id="{id}-{screen}"
          class={['status two-lines', done ? 'good' : standing?.state === 'open' ? 'soft' : 'gold']}
          title={status}
        >
          {status}
        </span>
      </span>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template: auto / minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    height: 100%;
    padding: var(--s1);
    box-shadow: var(--shadow-card);
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--s2);
    padding: var(--s3) var(--s3) var(--s2);
    white-space: nowrap;
  }

  h2 {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0 0.625rem;
    border-top: var(--faint-line);
    outline-offset: -0.25rem;
    text-align: start;
  }

  button:hover {
    background: #dcb86f1f;
  }

  button:hover .name {
    color: var(--gold-hi);
  }

  .medal {
    position: relative;
    padding: 0.375rem;
    border: var(--hairline);
    border-radius: var(--r-round);
  }

  .seal {
    position: absolute;
    right: -0.25rem;
    bottom: -0.25rem;
    display: flex;
    padding: 0.1875rem;
    border-radius: var(--r-round);
    background: var(--good);
    box-shadow: 0 0 0 2px var(--ink);
    color: var(--ink);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }

  .name {
    font-size: var(--fs-name);
  }

  .status {
    min-height: 1lh;
  }
</style>
