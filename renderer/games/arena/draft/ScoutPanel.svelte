<script lang="ts">
  import type { Scouting } from '../../../../core/games/arena/scouting.ts';
  import { otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import ElementWheel from '../../../ui/hero/ElementWheel.svelte';
  import WheelLegend from '../../../ui/hero/WheelLegend.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { t } from '../../../ui/text.ts';
  import BondRow from './BondRow.svelte';
  import MatchupRow from './MatchupRow.svelte';

  /** The element wheel, over what a hero would do to its teammates and to the other side's picks. */
  interface Props {
    players: Sides<string>;
    scouting: Scouting | undefined;
    /** By which the heroes' cards have the report read out. */
    reportId: string;
  }

  const { players, scouting, reportId }: Props = $props();
  const { bonds = [], matchups = [] } = $derived<Partial<Scouting>>(scouting ?? {});
</script>

{#snippet heading(text: string, side: Side)}
  <Heading {text}>
    {#snippet aside()}<PlayerBadge name={players[side]} size="1.125rem" bare />{/snippet}
  </Heading>
{/snippet}

<Panel aria-label={t('arena.draft.scout')} padding="var(--s2) var(--s3) var(--s3)">
  <ElementWheel selected={scouting?.hero.element} />
  <div class="report">
    {#if scouting}
      <div class="name" data-element={scouting.hero.element} title={scouting.hero.name}>
        <Plaque variant="toned" size="1.0625rem">{scouting.hero.name}</Plaque>
      </div>
    {:else}
      <p class="soft">{t('arena.draft.scout.prompt')}</p>
    {/if}
    <div id={reportId} class="rows">
      {#if scouting && bonds.length > 0}
        {@render heading(t('arena.draft.scout.mates'), scouting.side)}
        <ul>
          {#each bonds as bond (bond.mate.name)}<BondRow {bond} />{/each}
        </ul>
      {/if}
      {#if scouting && matchups.length > 0}
        {@render heading(t('arena.draft.scout.enemies'), otherSide(scouting.side))}
        <ul>
          {#each matchups as matchup (matchup.enemy.name)}<MatchupRow {matchup} />{/each}
        </ul>
      {/if}
    </div>
    {#if bonds.length + matchups.length === 0}<WheelLegend />{/if}
  </div>
</Panel>

<style>
  /* Its height is fixed, so that the wheel keeps still as the pointer moves. */
  .report {
    --row: 2.75rem;
    --space: 0.375rem;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--s1);
    height: calc(5 * var(--row) + 2 * var(--space) + 4.5rem);
  }
  .rows {
    flex: 1;
  }
  ul {
    margin-bottom: var(--space);
  }
  p {
    text-align: center;
  }
  @container app (max-height: 45rem) {
    .report {
      --row: 2.25rem;
      --space: 0rem;
    }
  }
</style>
