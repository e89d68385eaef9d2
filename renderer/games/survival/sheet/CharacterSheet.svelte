<script lang="ts">
  import gladius from 'game-icon:gladius';
  import shield from 'game-icon:shield';
  import coins from 'game-icon:two-coins';
  import { bonusOf } from '../../../../core/games/survival/belongings.ts';
  import { playerDamage } from '../../../../core/games/survival/blows.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import type { RunState } from '../../../../core/games/survival/state.ts';
  import { SLOTS } from '../../../../core/games/survival/tables.ts';
  import { t } from '../../../ui/text.ts';
  import NamePlate from '../NamePlate.svelte';
  import Portrait from '../Portrait.svelte';
  import { titleOf, weaponReason, armorReason } from '../words.ts';
  import GearRack from './GearRack.svelte';
  import HealthPips from './HealthPips.svelte';
  import StatTrio from './StatTrio.svelte';

  interface Props {
    run: Run;
    state: RunState;
  }

  const { run, state }: Props = $props();
</script>

<section class="sheet" aria-label={titleOf(run)}>
  <Portrait character={run.setup.character} />
  <NamePlate {run} />
  <div class="facts">
    <HealthPips health={state.health} full={state.character.health} />
    <StatTrio
      stats={[
        {
          label: t('survival.stat.damage'),
          icon: gladius,
          value: playerDamage(state),
          reason: weaponReason(state),
        },
        {
          label: t('survival.stat.blocks'),
          icon: shield,
          value: bonusOf(state.armor),
          reason: armorReason(state),
        },
        { label: t('survival.stat.coins'), icon: coins, value: state.money },
      ]}
    />
    {#each SLOTS as kind (kind)}<GearRack {kind} held={state} />{/each}
  </div>
</section>

<style>
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    overflow: clip;
    border: var(--hairline);
    border-radius: var(--r-card);
    background: linear-gradient(var(--ground) 40%, var(--lacquer));
    box-shadow: var(--shadow-card);
  }

  .facts {
    display: grid;
    gap: var(--s4);
    padding: var(--s2) var(--s4) var(--s4);
  }

  @container app (max-height: 45rem) or (max-width: 72rem) {
    .sheet {
      --name: 1.375rem;
    }

    .facts {
      gap: var(--s2);
      padding: var(--s1) var(--s3) var(--s3);
    }
  }
</style>
