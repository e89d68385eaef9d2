<script lang="ts">
  import gladius from 'game-icon:gladius';
  import hearts from 'game-icon:hearts';
  import hourglass from 'game-icon:hourglass';
  import shield from 'game-icon:shield';
  import type { Stat } from '../../../core/battle/hero.ts';
  import Icon from '../Icon.svelte';
  import { t } from '../text.ts';

  interface Props {
    stat: Stat;
    size?: string;
    /** Names the stat to a screen reader, where no text beside it does. */
    labelled?: boolean;
  }

  const ART = {
    health: { path: hearts, color: '#ff8a73' },
    attack: { path: gladius, color: 'var(--gold-hi)' },
    defense: { path: shield, color: '#b9c8dc' },
    speed: { path: hourglass, color: 'var(--text-soft)' },
  };

  const { stat, size, labelled = false }: Props = $props();
</script>

<Icon {...ART[stat]} {size} label={labelled ? t(`common.stat.${stat}`) : undefined} />
