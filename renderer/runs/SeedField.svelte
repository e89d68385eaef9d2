<script lang="ts">
  import dice from 'game-icon:rolling-dices';
  import { daySpentBy, seedFault } from '../../core/runs/seeds.ts';
  import type { Failure } from '../../core/shared/result.ts';
  import type { Standing } from '../../electron/ipc/channels/runs.ts';
  import { say, t } from '../ui/text.ts';
  import TextField from '../ui/TextField.svelte';

  /** Where a seed is typed, with what that would cost. */
  interface Props {
    seed: string;
    daily: Standing['daily'];
    /** Why the latest start was refused. */
    refusal: Failure | undefined;
  }

  let { seed = $bindable(), daily, refusal }: Props = $props();
  const failure = $derived(seedFault(seed) ?? refusal);
</script>

<TextField
  label={t('runs.seed')}
  icon={dice}
  placeholder={t('runs.seed.fresh')}
  bind:value={seed}
  error={failure && say(failure)}
  note={t(daySpentBy(seed, daily) ? 'runs.seed.daily' : 'runs.seed.note')}
/>
