<script lang="ts">
  import { request, subscribe } from '../shell/bridge.ts';
  import { allGames, type Tile } from '../shell/game-entry.ts';
  import { go, prepare } from '../shell/navigation.svelte.ts';
  import { today } from '../shell/today.ts';
  import Button from '../ui/Button.svelte';
  import Figure from '../ui/Figure.svelte';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import { t } from '../ui/text.ts';

  interface Props {
    /** Called once, with the button that continues the latest game. */
    oncontinuable: (button: HTMLElement) => void;
  }

  type Shortcut = Tile & { readonly screen: string };

  const { oncontinuable }: Props = $props();
  const id = $props.id();
  let offers = $state.raw<(Shortcut & { readonly label: () => string })[]>([]);
  /** Latest first. */
  let resumes = $state.raw<Shortcut[]>([]);
  let listsAll = $state(false);
  let continueButton = $state<HTMLButtonElement>();

  async function findOffers(): Promise<typeof offers> {
    const found = allGames().map(async ({ id: screen, offer }) =>
      offer ? [{ screen, ...(await offer()) }] : [],
    );
    return (await Promise.all(found)).flat();
  }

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
    // Both at once, so that no tile moves under the pointer.
    [offers, resumes] = await Promise.all([findOffers(), findResumes()]);
  }

  $effect(() => {
    today();
    void load();
    return subscribe('runs:changed', () => void load());
  });

  $effect(() => {
    if (continueButton) oncontinuable(continueButton);
  });

  $effect(() => {
    const [latest] = resumes;
    if (latest) prepare(latest.screen);
  });
</script>

<!-- A file may have arrived while another window was in front. -->
<svelte:window onfocus={load} />

{#snippet caption(key: string, { figure, title, text }: Tile)}
  <Figure path={figure} size="2.75rem" />
  <span class="words" id="{id}-{key}">
    <span class="title display truncate" title={title()}>{title()}</span>
    <span class="soft two-lines" title={text()}>{text()}</span>
  </span>
{/snippet}

<div class="shortcuts notched">
  {#each resumes.slice(0, 1) as latest, index (index)}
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
      {#if resumes.length > 1}
        <Button
          size="small"
          label={t('home.more-in-play', { count: resumes.length - 1 })}
          onclick={() => (listsAll = true)}
        >
          +{resumes.length - 1}
        </Button>
      {/if}
    </div>
  {/each}
  {#each offers as offer (offer.screen)}
    <button
      type="button"
      class="tile"
      aria-label={offer.label()}
      aria-describedby="{id}-{offer.screen}"
      onclick={() => go(offer)}
    >
      {@render caption(offer.screen, offer)}
      <Icon path={GLYPHS.right} color="var(--gold)" />
    </button>
  {/each}
</div>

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
    flex: none;
    max-width: 100%;
    height: 5.25rem;
    padding: var(--s1) 0;
  }

  .shortcuts:not(:has(.tile)) {
    visibility: hidden;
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
    width: 23rem;
  }

  .shortcuts .resume {
    width: 31rem;
  }

  .shortcuts .tile + .tile {
    border-left: var(--faint-line);
  }

  button.tile {
    outline-offset: -0.25rem;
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
    .shortcuts {
      height: 4.75rem;
    }

    .shortcuts .tile {
      gap: var(--s2);
      padding: 0 var(--s3);
    }
  }
</style>
