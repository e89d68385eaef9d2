<script lang="ts">
  import hourglass from 'game-icon:sands-of-time';
  import { TICKS_PER_MINUTE, type Minutes } from '../../../../core/battle/match.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import Interlude from '../Interlude.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import { t } from '../../../ui/text.ts';
  import { limitOptions } from '../menu/tiles.ts';

  interface Props {
    subtitle: string;
    minutes: Minutes;
    onagreed: () => void;
    onback: () => void;
  }

  let { minutes = $bindable(), onagreed, ...screen }: Props = $props();

  useKeys(() =>
    limitOptions().map(({ value, label }) => ({
      keys: [String(value)],
      label,
      run: () => (minutes = value),
    })),
  );
</script>

<Interlude
  {...screen}
  title={t('arena.limit.title')}
  seal={{ figure: hourglass }}
  heading={t('arena.limit.heading')}
  text={t('arena.limit.text')}
>
  <Segmented
    label={t('arena.limit.title')}
    labelPlace="hidden"
    wide
    options={limitOptions()}
    bind:value={minutes}
  >
    {#snippet face({ value, label })}
      <span class="limit">
        <span class="display">{label}</span>
        {t('arena.ticks', { ticks: value * TICKS_PER_MINUTE })}
      </span>
    {/snippet}
  </Segmented>
  <MainButton label={t('arena.limit.fight')} onclick={onagreed} />
</Interlude>

<style>
  .limit {
    display: grid;
    padding-block: var(--s2);
  }
  .display {
    font-size: var(--fs-head);
  }
</style>
