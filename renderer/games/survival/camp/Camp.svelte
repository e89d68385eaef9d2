<script lang="ts" generics="S extends CommonShape">
  import calendar from 'game-icon:calendar';
  import campfire from 'game-icon:campfire';
  import { untrack, type Snippet } from 'svelte';
  import type { CommonShape } from '../../../../core/games/survival/run.ts';
  import { CHARACTER_IDS, type CharacterId } from '../../../../core/games/survival/tables.ts';
  import type { ListedRun } from '../../../../core/runs/game.ts';
  import { daySpentBy, seedFault } from '../../../../core/runs/seeds.ts';
  import type { SeedRequest } from '../../../../core/runs/start.ts';
  import { parseTypedName } from '../../../../core/shared/names.ts';
  import type { Standing } from '../../../../electron/ipc/channels/runs.ts';
  import type { Lobby } from '../../../runs/lobby.svelte.ts';
  import SeedField from '../../../runs/SeedField.svelte';
  import VariantSwitch from '../../../runs/VariantSwitch.svelte';
  import { goHome } from '../../../shell/navigation.svelte.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import { numberKeys, useKeys } from '../../../ui/keys.svelte.ts';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import type { Scene } from '../../../ui/scenery/scenes.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { formatStamp } from '../../../ui/format.ts';
  import { t, say } from '../../../ui/text.ts';
  import TextField from '../../../ui/TextField.svelte';
  import { LEVEL_FIGURES } from '../art.ts';
  import { titleOf } from '../words.ts';
  import CharacterCard from './CharacterCard.svelte';
  import { OFFERED_NAMES } from './offered-names.ts';
  import OfferPanel from './OfferPanel.svelte';

  interface Props {
    lobby: Lobby<S>;
    standing: Standing<S>;
    title: string;
    subtitle: string;
    scene?: Scene;
    daily: { character: CharacterId } & Record<'heading' | 'title' | 'text', string>;
    progressOf: (listed: ListedRun<S>) => string;
    /** From 0 to 1 while `begin` is looking for a world. */
    searched?: number | undefined;
    begin: (
      request: SeedRequest,
      choices: { name: string; character: CharacterId },
    ) => Promise<ListedRun<S> | undefined>;
    onplay: (listed: ListedRun<S>) => void;
    /** The foot of a character's card. */
    record?: Snippet<[CharacterId]>;
    /** Further choices, under the cards. */
    children?: Snippet;
  }

  const {
    lobby,
    standing,
    title,
    subtitle,
    scene,
    daily,
    progressOf,
    searched,
    begin,
    onplay,
    record,
    children,
  }: Props = $props();
  const { inPlay } = $derived(lobby);
  const { proposed } = untrack(() => lobby);
  let character = $state<CharacterId>(proposed?.character ?? 'samurai');
  let typedName = $state<string>();
  let seed = $state(proposed?.seed ?? '');
  /** Waits for the player's word that what it costs may be spent. */
  let pending = $state.raw<SeedRequest>();

  const name = $derived(typedName ?? OFFERED_NAMES[character]);
  const parsedName = $derived(parseTypedName(name));
  const nameError = $derived(parsedName.ok ? undefined : say(parsedName.error));
  const spentDay = $derived(daySpentBy(seed, standing.daily));

  function costsOf(request: SeedRequest): string[] {
    return [
      inPlay && t('survival.camp.give-up.text', { title: titleOf(inPlay.run) }),
      inPlay?.run.origin === 'daily' ? t('survival.daily-lost') : undefined,
      'typed' in request && spentDay
        ? t('survival.camp.spend.text', { day: formatStamp(spentDay) })
        : undefined,
    ].filter((cost) => cost !== undefined);
  }

  function choose(chosen: CharacterId): void {
    character = chosen;
    playSound('pick');
  }

  async function start(request: SeedRequest): Promise<void> {
    pending = undefined;
    const named = 'daily' in request ? (typedName ?? OFFERED_NAMES[daily.character]) : name;
    const begun = await begin(request, { name: named, character });
    if (begun) onplay(begun);
  }

  function askFor(request: SeedRequest): void {
    if (nameError ?? ('typed' in request && seedFault(seed))) playSound('error');
    else if (costsOf(request).length > 0) pending = request;
    else void start(request);
  }

  function setOut(event: Event): void {
    event.preventDefault();
    askFor({ typed: seed });
  }

  function playDaily(): void {
    askFor({ daily: standing.daily.day });
  }

  // A first visit reads the introduction before its one counted try begins.
  $effect(() => {
    if (session.hasSeen(lobby.game.id) && lobby.takeDailyRequest()) untrack(playDaily);
  });

  useKeys(() => [
    numberKeys(CHARACTER_IDS, t('survival.camp.choose'), choose),
    { keys: ['d'], label: t('survival.camp.daily.play'), run: playDaily },
  ]);
</script>

<Screen {title} {subtitle} {scene} backLabel={t('common.home')} onback={goHome}>
  {#snippet aside()}
    <VariantSwitch
      current={lobby.game.id}
      variants={[
        { id: 'survival', label: t('survival.classic'), icon: campfire },
        { id: 'winter', label: t('winter.name'), icon: LEVEL_FIGURES[2] },
      ]}
    />
  {/snippet}
  <form onsubmit={setOut}>
    <div class="choices">
      <div class="cards" role="radiogroup" aria-label={t('survival.camp.character')}>
        {#each CHARACTER_IDS as one (one)}
          <CharacterCard
            character={one}
            chosen={one === character}
            {record}
            onchoose={() => choose(one)}
          />
        {/each}
      </div>
      {@render children?.()}
    </div>
    <div class="fields notched">
      <TextField
        label={t('survival.camp.name')}
        bind:value={() => name, (text) => (typedName = text)}
        error={nameError}
        note={t('survival.camp.name.note')}
      />
      <SeedField bind:seed daily={standing.daily} refusal={lobby.refusal} />
      <div class="call">
        <Button type="submit" variant="primary" size="large" wide autofocus={!inPlay}>
          {t(searched === undefined ? 'survival.camp.set-out' : 'winter.searching')}
        </Button>
        {#if searched !== undefined}
          <div class="search">
            <ProgressBar
              label={t('winter.searching.label')}
              value={searched}
              color="var(--water)"
            />
          </div>
        {/if}
      </div>
    </div>
    <div class="offers">
      {#if inPlay}
        <OfferPanel
          heading={t('survival.camp.in-play')}
          character={inPlay.run.setup.character}
          title={titleOf(inPlay.run)}
          text={progressOf(inPlay)}
          lit
        >
          <Button variant="primary" autofocus onclick={() => onplay(inPlay)}>
            {t('common.continue')}
          </Button>
        </OfferPanel>
      {/if}
      <OfferPanel
        heading={daily.heading}
        character={daily.character}
        title={daily.title}
        text={standing.daily.tried ? t('survival.camp.daily.tried') : daily.text}
      >
        <Button icon={calendar} hint="d" title={t('survival.camp.daily.play')} onclick={playDaily}>
          {t('survival.camp.daily.play')}
        </Button>
      </OfferPanel>
    </div>
  </form>
</Screen>

{#if pending}
  {const request = $derived(pending)}
  <ConfirmDialog
    title={t(inPlay ? 'survival.camp.give-up' : 'survival.camp.spend')}
    message={costsOf(request).join(' ')}
    confirmLabel={t(inPlay ? 'survival.camp.give-up.yes' : 'survival.camp.spend.yes')}
    onconfirm={() => void start(request)}
    oncancel={() => (pending = undefined)}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 18.5rem;
    gap: var(--s4);
    width: 100%;
    max-width: 96rem;
    margin-inline: auto;
    padding-top: var(--s2);
  }

  .choices {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
  }

  .cards {
    flex: 1;
    min-height: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: var(--s4);
  }

  .offers {
    display: grid;
    grid-area: 1 / 2;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }

  .fields {
    display: grid;
    grid-column: span 2;
    grid-template-columns: 1fr 1fr 17.5rem;
    align-items: start;
    gap: var(--s4);
    padding: var(--s3) var(--s4);
  }

  .call {
    position: relative;
    align-self: center;
  }

  .search {
    position: absolute;
    inset: calc(100% + var(--s1)) var(--s5) auto;
  }
</style>
