<script lang="ts">
  import calendar from 'game-icon:calendar';
  import dice from 'game-icon:rolling-dices';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { parseTypedName } from '../../../../core/shared/names.ts';
  import type { Result } from '../../../../core/shared/result.ts';
  import {
    dailyCharacter,
    type ListedSurvival,
    type SurvivalShape,
  } from '../../../../core/games/survival/run.ts';
  import { parseSeed } from '../../../../core/runs/seeds.ts';
  import type { SeedRequest } from '../../../../core/runs/start.ts';
  import {
    CHARACTER_IDS,
    CHARACTERS,
    PRIZES,
    type CharacterId,
  } from '../../../../core/games/survival/tables.ts';
  import type { Standing } from '../../../../electron/ipc/channels/runs.ts';
  import type { Lobby } from '../../../runs/lobby.svelte.ts';
  import { go } from '../../../shell/navigation.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import TextField from '../../../ui/TextField.svelte';
  import type { Adviser } from '../par/adviser.ts';
  import { titleOf } from '../words.ts';
  import CharacterCard from './CharacterCard.svelte';
  import OfferPanel from './OfferPanel.svelte';

  interface Props {
    lobby: Lobby<SurvivalShape>;
    standing: Standing<SurvivalShape>;
    adviser: Adviser;
    onplay: (listed: ListedSurvival) => void;
  }

  const OFFERED_NAMES: Record<CharacterId, string> = {
    samurai: 'Kenji',
    archer: 'Rowan',
    paladin: 'Isolde',
  };

  const { lobby, standing, adviser, onplay }: Props = $props();
  const { daily } = $derived(standing);
  const { inPlay } = $derived(lobby);
  const todays = $derived(dailyCharacter(daily.seed));
  let character = $state<CharacterId>('samurai');
  let typedName = $state<string>();
  let seed = $state('');
  /** Waits for the player's word that the run in play may be given up. */
  let pending = $state.raw<SeedRequest>();

  const name = $derived(typedName ?? OFFERED_NAMES[character]);
  const nameError = $derived(errorOf(parseTypedName(name)));
  const seedError = $derived(seed.trim() === '' ? undefined : errorOf(parseSeed(seed)));

  function errorOf(parsed: Result<string>): string | undefined {
    return parsed.ok ? undefined : parsed.error.message;
  }

  function bestIn(category: CharacterId): number | undefined {
    return standing.bests.find((best) => best.category === category)?.listed.summary.days;
  }

  function choose(chosen: CharacterId): void {
    character = chosen;
    playSound('pick');
  }

  async function start(request: SeedRequest): Promise<void> {
    pending = undefined;
    const named = 'daily' in request ? (typedName ?? OFFERED_NAMES[todays]) : name;
    const begun = await lobby.start(request, { name: named, character });
    if (begun) onplay(begun);
  }

  function askFor(request: SeedRequest): void {
    if (nameError ?? ('typed' in request && seedError)) playSound('error');
    else if (inPlay) pending = request;
    else void start(request);
  }

  function setOut(event: Event): void {
    event.preventDefault();
    askFor({ typed: seed });
  }

  function playDaily(): void {
    askFor({ daily: daily.day });
  }

  function progressOf({ summary: { days, prizes } }: ListedSurvival): string {
    return `${formatCount(days, 'day')} · ${prizes} of ${PRIZES.length} prizes`;
  }

  useKeys(() => [
    {
      keys: CHARACTER_IDS.map((_, index) => String(index + 1)),
      shown: `1–${CHARACTER_IDS.length}`,
      label: 'Choose a character',
      run: ({ key }) => {
        choose(itemAt(CHARACTER_IDS, Number(key) - 1));
      },
    },
    { keys: ['d'], label: 'Play the daily run', run: playDaily },
  ]);
</script>

<Screen
  title="Survival"
  subtitle="Bring home food, firewood and water in the fewest days"
  backLabel="Home"
  onback={() => {
    go({ screen: 'home' });
  }}
>
  <form onsubmit={setOut}>
    <div class="cards" role="radiogroup" aria-label="Character">
      {#each CHARACTER_IDS as one (one)}
        <CharacterCard
          character={one}
          chosen={one === character}
          par={adviser.par(one)}
          best={bestIn(one)}
          onchoose={() => {
            choose(one);
          }}
        />
      {/each}
    </div>
    <div class="fields notched">
      <TextField
        label="Name"
        bind:value={() => name, (text) => (typedName = text)}
        error={nameError}
        note="Whom the story will tell of."
      />
      <TextField
        label="Seed"
        icon={dice}
        placeholder="A fresh one"
        bind:value={seed}
        error={seedError}
        note="A typed seed sets no personal best."
      />
      <Button type="submit" variant="primary" size="large" autofocus={!inPlay}>Set out</Button>
    </div>
    <div class="offers">
      {#if inPlay}
        <OfferPanel
          heading="Run in play"
          character={inPlay.run.setup.character}
          title={titleOf(inPlay.run)}
          text={progressOf(inPlay)}
          lit
        >
          <Button
            variant="primary"
            autofocus
            onclick={() => {
              onplay(inPlay);
            }}
          >
            Continue
          </Button>
        </OfferPanel>
      {/if}
      <OfferPanel
        heading="Daily run"
        character={todays}
        title="{CHARACTERS[todays].name} · {daily.day}"
        text={daily.tried
          ? 'You have had your first try. Another is for practice.'
          : 'The same for everyone today. Only your first try counts.'}
      >
        <Button icon={calendar} hint="d" onclick={playDaily}>Play the daily run</Button>
      </OfferPanel>
    </div>
  </form>
</Screen>

{#if pending && inPlay}
  {const request = $derived(pending)}
  <ConfirmDialog
    title="Give up the run in play?"
    message="The run of {titleOf(inPlay.run)} ends for good, and goes into History as abandoned."
    confirmLabel="Give it up"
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

  .cards {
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

  .fields > :global(button) {
    align-self: center;
  }
</style>
