<script lang="ts">
  import { purchase } from '../../../../core/games/survival/belongings.ts';
  import { monsterBlow, blowsToKill, damagesIn } from '../../../../core/games/survival/blows.ts';
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import { GEAR_IDS, type PlaceId } from '../../../../core/games/survival/tables.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { formatList } from '../../../ui/format.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import TraitLine from '../TraitLine.svelte';
  import { formatSpan, monsterSum, gearName, prizeName } from '../words.ts';

  interface Props {
    place: PlaceId;
    state: RunState;
  }

  const { place, state }: Props = $props();
  const affordable = $derived(GEAR_IDS.filter((gear) => purchase(state, gear).ok).map(gearName));
  const { health, character } = $derived(state);
</script>

{#snippet good(text: string)}<b class="good">{text}</b>{/snippet}
{#snippet bad(text: string)}<b class="bad">{text}</b>{/snippet}

{#if place === 'tool-store'}
  <p>{t('survival.facts.store')}</p>
  <p>
    {#if affordable.length > 0}
      <Sentence key="survival.facts.afford" params={{ gear: formatList(affordable, 'or') }} />
    {:else}
      <Sentence key="survival.facts.afford.none" />
    {/if}
  </p>
{:else if place === 'safe-house'}
  <p>{t('survival.facts.rest')}</p>
  <p>
    {#if health < character.health}
      <Sentence key="survival.facts.heal" params={{ health, full: character.health }} b={good} />
    {:else}
      <Sentence key="survival.facts.unhurt" />
    {/if}
  </p>
{:else}
  {const lair = $derived(worldOf(state).lairs[place])}
  {const { reward, prize, trait } = $derived(lair)}
  {#if prize && isClosed(state, place)}
    <p><Sentence key="survival.facts.closed" params={{ prize: prizeName(prize) }} /></p>
  {:else}
    {const damages = $derived(
      range(lair.largestGroup).flatMap((waiting) => damagesIn(lair, waiting)),
    )}
    {const blow = $derived(formatSpan(damages.map((damage) => monsterBlow(state, lair, damage))))}
    <p>
      {#if reward === 'loot'}
        <Sentence key="survival.facts.loot" params={{ health: lair.health }} />
      {:else}
        <Sentence key="survival.facts.pays" params={{ health: lair.health, coins: reward }} />
      {/if}
    </p>
    <p>
      <Sentence
        key="survival.facts.blow"
        params={{ sum: monsterSum(state, lair, damages), blow }}
        b={bad}
      />
    </p>
    <p><Sentence key="survival.facts.kill" params={{ blows: blowsToKill(state, lair) }} /></p>
    <p>
      {#if trait}
        <TraitLine {trait} />
      {:else if prize}
        <Sentence key="survival.facts.prize" params={{ prize: prizeName(prize) }} />
      {:else}
        {t('survival.facts.no-prize')}
      {/if}
    </p>
  {/if}
{/if}

<style>
  p {
    color: var(--text-soft);
  }

  p :global(b:not([class])) {
    color: var(--text);
  }
</style>
