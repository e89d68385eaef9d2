<script lang="ts">
  import { request } from '../shell/bridge.ts';
  import { allGames, type Caption, type Resume } from '../shell/game-entry.ts';
  import { go, prepare } from '../shell/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Figure from '../ui/Figure.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/text.ts';
  import { keepFresh } from './keep-fresh.svelte.ts';

  interface Props {
    /** Called once, with the button that continues the latest game. */
    oncontinuable: (button: HTMLElement) => void;
  }

  type Shortcut = Resume & { readonly screen: string };

  /** So many of the other games in play show their figure. */
  const MOST_FIGURES = 6;

  const { oncontinuable }: Props = $props();
  const id = $props.id();
  const offers = allGames().flatMap(({ id: screen, offer }) =>
    offer ? [{ screen, ...offer }] : [],
  );
  /** Latest first. Nothing shows until they are known, so that no tile moves under the pointer. */
  let resumes = $state.raw<Shortcut[]>();
  const [latest, ...others] = $derived(resumes ?? []);
  let listsAll = $state(false);
  let continueButton = $state<HTMLButtonElement>();

  async function findResumes(): Promise<Shortcut[]> {
    const inPlay = await request('runs:in-play');
    const found = allGames().flatMap((game) => [
      game.resume?.().then((resume) => resume && { screen: game.id, ...resume }),
      ...(inPlay[game.id] ?? []).map(async (listed) => {
        const caption = await game.describeRun?.(listed);
        const { epochMs } = listed.run.played;
        return caption && { screen: game.id, start: listed.key, epochMs, ...caption };
      }),
    ]);
    return (await Promise.all(found.filter((one) => one !== undefined)))
      .filter((resume) => resume !== undefined)
      .sort((one, other) => other.epochMs - one.epochMs);
  }

  async function load(): Promise<void> {
    resumes = await findResumes();
  }

  keepFresh(() => void load());

  $effect(() => {
    if (continueButton) oncontinuable(continueButton);
  });

  $effect(() => {
    if (latest) prepare(latest.screen);
  });
</script>

{#snippet caption(key: string, { figure, title, text }: Caption)}
  <Figure path={figure} size="2.75rem" />
  <span class="words" id="{id}-{key}">
    <span class="title display truncate" title={title()}>{title()}</span>
    <span class="soft two-lines" title={text()}>{text()}</span>
  </span>
{/snippet}

{#if resumes}
  <div class="shortcuts notched">
    {#if latest}
      <div class="tile resume">
        {@render caption('latest', latest)}
        <Button
          variant="primary"
          size="small"
          aria-describedby="{id}-latest"
          bind:element={continueButton}
          onclick={() => go(latest)}
        >
          {t('common.continue')}
        </Button>
      </div>
    {/if}
    {#if others.length > 0}
      {const label = $derived(t('home.more-in-play', { count: others.length }))}
      <button type="button" class="tile others" onclick={() => (listsAll = true)}>
        <span class="figures">
          {#each others.slice(0, MOST_FIGURES) as { figure }, index (index)}
            <Figure path={figure} size="1.75rem" />
          {/each}
        </span>
        <span class="gold truncate" title={label}>{label}</span>
      </button>
    {/if}
    {#each offers as { screen, ...offer } (screen)}
      <button
        type="button"
        class="tile"
        aria-label={offer.title()}
        aria-describedby="{id}-{screen}"
        onclick={() => go({ screen })}
      >
        {@render caption(screen, offer)}
        <Icon path={GLYPHS.right} color="var(--gold)" />
      </button>
    {/each}
  </div>
{/if}

{#if listsAll}
  {#await import('../ui/Dialog.svelte') then { default: Dialog }}
    <Dialog title={t('home.in-play')} width="38rem" onclose={() => (listsAll = false)}>
      <ul>
        {#each resumes as resume, index (index)}
          <li class="tile">
            {@render caption(`${index}`, resume)}
            <Button
              aria-describedby="{id}-{index}"
              autofocus={index === 0}
              onclick={() => go(resume)}
            >
              {t('common.continue')}
            </Button>
          </li>
        {/each}
      </ul>
    </Dialog>
  {/await}
{/if}

<style>
  .shortcuts {
    display: flex;
    max-width: 100%;
    height: 100%;
    padding: var(--s1) 0;
  }

  .tile {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
    padding: 0 var(--s4);
    text-align: left;
  }

  .shortcuts .tile {
    width: 25rem;
  }

  .shortcuts .resume {
    width: 31rem;
  }

  .shortcuts .others {
    display: grid;
    flex: none;
    align-content: center;
    justify-items: center;
    gap: 0.125rem;
    width: auto;
    max-width: 15rem;
  }

  .figures {
    display: flex;
    gap: var(--s1);
  }

  .shortcuts .tile + .tile {
    border-left: var(--faint-line);
  }

  button.tile {
    outline-offset: -0.25rem;
  }

  button.tile:hover {
    background: #dcb86f1f;
  }

  button.tile:hover .title {
    color: var(--gold-hi);
  }

  li.tile {
    padding: var(--s2);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }

  .title {
    font-size: var(--fs-name);
  }

  @container app (max-height: 45rem) {
    .shortcuts .tile {
      column-gap: var(--s2);
      padding: 0 var(--s3);
    }
  }
</style>
