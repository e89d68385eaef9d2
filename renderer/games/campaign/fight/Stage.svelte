<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Battle as Fought } from '../../../../core/games/campaign/state.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import Battle from '../../../battle/Battle.svelte';
  import { providePowerLooks } from '../../../battle/powers.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { lookOf } from '../looks.ts';
  import { nameOf } from '../terms.ts';

  /** A battle of the Campaign on the Arena's stage, and then whatever follows it. */
  interface Props {
    tables: Tables;
    battle: Fought;
    /** Who leads the warband. */
    player: string;
    /** Runs on Esc once the battle is over. */
    onleave: () => void;
    afterwards: Snippet<[watchAgain: () => void]>;
  }

  const { tables, battle, player, onleave, afterwards }: Props = $props();
  const { match, encounter } = $derived(battle);
  const players = $derived({
    a: player,
    b: encounter.boss
      ? nameOf(tables, encounter.boss)
      : t(`campaign.foe.${encounter.kind === 'elite' ? 'elite' : 'battle'}`),
  });
  let watched = $state(false);
  const finish = (): void => void (watched = true);

  providePowerLooks((source) => lookOf(tables, source));
</script>

<Screen
  title={t(watched ? 'battle.result.title' : 'battle.title', players)}
  bare
  scene={match.setup.environment}
  onback={watched ? onleave : finish}
>
  {#if watched}
    {@render afterwards(() => (watched = false))}
  {:else}
    <Battle {players} {match} onend={finish} onleave={finish} />
  {/if}
</Screen>
