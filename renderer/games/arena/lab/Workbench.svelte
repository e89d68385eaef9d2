<script lang="ts">
  import { teamScore } from '../../../../core/games/arena/analysis/odds.ts';
  import { ELEMENTS } from '../../../../core/battle/elements.ts';
  import type { Hero, Slot } from '../../../../core/battle/hero.ts';
  import { playMatch, type MatchSetup } from '../../../../core/battle/match.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { bySide, SIDES, type Side, type Sides } from '../../../../core/shared/sides.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import EnvironmentRow from '../../../battle/lineup/EnvironmentRow.svelte';
  import PairRows from '../../../battle/lineup/PairRows.svelte';
  import { describeOutcomes } from '../../../battle/lineup/marks.ts';
  import { formatSigned } from '../../../ui/format.ts';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import type { Experiment } from './experiment.svelte.ts';
  import HeatMap from './HeatMap.svelte';
  import HeroDialog from './HeroDialog.svelte';

  interface Props {
    heroes: readonly Hero[];
    experiment: Experiment;
    limit: number;
    onwatch: (setup: MatchSetup) => void;
  }

  const { heroes, experiment, limit, onwatch }: Props = $props();
  const teams = $derived(experiment.teams);
  const matches = $derived(ELEMENTS.map((environment) => playMatch({ teams, environment, limit })));
  const match = $derived(itemAt(matches, ELEMENTS.indexOf(experiment.environment)));
  let changing = $state.raw<{ side: Side; slot: Slot }>();
  let lastChanged = $state<Slot>(0);
  /** The heat map follows the pair that was last changed, until the player moves on it. */
  let cursor = $derived(bySide((side) => heroes.indexOf(teams[side][lastChanged])));

  function field(slot: Slot, chosen: Partial<Sides<Hero>>): void {
    for (const side of SIDES) if (chosen[side]) experiment.field(side, slot, chosen[side]);
    lastChanged = slot;
    changing = undefined;
    playSound('pick');
  }
</script>

<div class="bench">
  <div class="match">
    <EnvironmentRow
      {matches}
      bind:value={() => experiment.environment, (chosen) => (experiment.environment = chosen)}
    />
    <div class="sides">
      <h2 class="caps">{t('battle.team.yours')}</h2>
      <span class="soft" title={t('lab.score.meaning')}>
        {t('lab.score')} <b class="gold">{formatSigned(teamScore(teams.a, teams.b, limit))}</b>
      </span>
      <h2 class="caps">{t('arena.enemy')}</h2>
    </div>
    <p class="sr-only" role="status">{describeOutcomes(matches)}</p>
    <PairRows {match} onchange={(side, slot) => (changing = { side, slot })} />
    <div class="actions">
      <KeyedButton key="r" label={t('lab.random')} onclick={() => experiment.shuffle()} />
      <KeyedButton key="s" label={t('lab.swap')} onclick={() => experiment.swapSides()} />
      <KeyedButton key="w" label={t('lab.watch')} primary onclick={() => onwatch(match.setup)} />
    </div>
  </div>
  <HeatMap
    {heroes}
    environment={experiment.environment}
    {limit}
    {teams}
    bind:cursor
    onfield={field}
  />
</div>
{#if changing}
  {const { side, slot } = $derived(changing)}
  <HeroDialog
    {heroes}
    {side}
    {slot}
    team={teams[side]}
    onchoose={(hero) => field(slot, { [side]: hero })}
    onclose={() => (changing = undefined)}
  />
{/if}

<style>
  .bench {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(23.5rem, 39%);
    gap: var(--s3);
  }
  .match {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr minmax(6.75rem, max-content) 1fr;
    padding: var(--s1) 0.625rem 0;
    text-shadow: var(--shadow-text);
  }
  .sides span {
    text-align: center;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr 1.2fr;
    gap: var(--s2);
  }
</style>
