<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { latestFixture, nextMatch, type CupAction } from '../../../core/games/cup/game.ts';
  import type { CupShape } from '../../../core/games/cup/run.ts';
  import { levelIn } from '../../../core/runs/hosting.ts';
  import { itemAt } from '../../../core/shared/lists.ts';
  import { bySide } from '../../../core/shared/sides.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import type { LiveRun } from '../../runs/live-run.svelte.ts';
  import { awards } from '../../shell/awards.svelte.ts';
  import KeyedButton from '../../ui/KeyedButton.svelte';
  import MainButton from '../../ui/MainButton.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { say, t } from '../../ui/text.ts';
  import Board from './Board.svelte';
  import Ceremony from './Ceremony.svelte';
  import NextUp from './NextUp.svelte';
  import { describeCup, facesOf, stageName, tellResult, type NamedHost } from './words.ts';

  /** A Cup from its draw to its podium. */
  interface Props {
    live: LiveRun<CupShape>;
    host: NamedHost;
    backLabel: string;
    onback: () => void;
    onnew: () => void;
  }

  const { live, host, onnew, ...back }: Props = $props();
  const cup = $derived(live.state);
  const faces = $derived(facesOf(cup.setup, host));
  const subtitle = $derived(describeCup(cup.setup, host));
  const next = $derived(nextMatch(cup));
  const latest = $derived(latestFixture(cup));

  let view = $state<'board' | 'next' | 'podium'>(untrack(() => next) ? 'board' : 'podium');
  /** It stays on screen after its result has moved the Cup on. */
  let playing = $state.raw<typeof next>();

  onMount(() => {
    const people = faces.filter((_, entrant) => !levelIn(itemAt(cup.setup.entrants, entrant)));
    void awards.watch(people.map(({ name }) => name));
  });
  onDestroy(() => live.reveal());

  async function save(action: CupAction): Promise<void> {
    // A match has one result: a second would be taken for the next match's.
    if (playing?.seed !== next?.seed) throw new Error('This match is already decided.');
    if (!(await live.act(action, { unseen: true }))) closeMatch();
  }

  function closeMatch(): void {
    void live.reveal();
    playing = undefined;
    view = next ? 'board' : 'podium';
  }
</script>

{#if playing}
  {const { sides, seed, fixture } = $derived(playing)}
  <host.Match
    seats={bySide((side) => itemAt(cup.setup.entrants, sides[side]))}
    players={bySide((side) => itemAt(faces, sides[side]).name)}
    terms={cup.setup.terms}
    {seed}
    occasion={stageName(fixture)}
    backLabel={t('cup.name')}
    moves={cup.moves}
    onmove={(move) => save({ move })}
    onresult={(verdict) => save({ verdict })}
    onclose={closeMatch}
  />
{:else if view === 'next' && next}
  <NextUp
    {cup}
    {faces}
    {subtitle}
    fixture={next.fixture}
    sides={next.sides}
    onplay={() => (playing = next)}
    onback={() => (view = 'board')}
  />
{:else if view === 'podium'}
  <Ceremony
    occasion={live.listed.key}
    {cup}
    {faces}
    {subtitle}
    {onnew}
    onboard={() => (view = 'board')}
    {...back}
  />
{:else}
  <Screen title={t('cup.name')} {subtitle} {...back}>
    {#snippet aside()}
      <KeyedButton key="n" size="small" label={t('cup.new')} onclick={onnew} />
    {/snippet}
    <div class="hall">
      <Board {cup} {faces} />
      <div class="bar notched">
        <div class="news">
          <p class={live.refusal ? 'bad' : 'soft'} role="status">
            {#if live.refusal}{say(live.refusal)}
            {:else if latest}{tellResult(latest, faces)}
            {:else}{t('cup.drawn')}{/if}
          </p>
          {#if next}
            <p class="pair display">
              <span class="caps">{stageName(next.fixture)}</span>
              <PlayerBadge {...itemAt(faces, next.sides.a)} />
              <span class="gold">{t('cup.versus')}</span>
              <PlayerBadge {...itemAt(faces, next.sides.b)} />
            </p>
          {/if}
        </div>
        <MainButton
          label={next ? t('cup.next') : t('cup.podium')}
          onclick={() => (view = next ? 'next' : 'podium')}
        />
      </div>
    </div>
  </Screen>
{/if}

<style>
  .hall {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
    width: min(100%, 74rem);
    margin-inline: auto;
  }

  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20rem;
    align-items: center;
    gap: var(--s4);
    padding: var(--s3) var(--s4) var(--s3) var(--s5);
  }

  .news {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
  }

  .pair {
    display: flex;
    align-items: center;
    gap: var(--s3);
    font-size: var(--fs-name);
    white-space: nowrap;
  }
</style>
