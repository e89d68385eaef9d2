<script lang="ts">
  import hourglass from 'game-icon:sands-of-time';
  import { TICKS_PER_MINUTE, type Minutes } from '../../../../core/battle/match.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import Interlude from '../Interlude.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import { LIMITS } from '../menu/tiles.ts';

  interface Props {
    subtitle: string;
    minutes: Minutes;
    onagreed: () => void;
    onback: () => void;
  }

  let { minutes = $bindable(), onagreed, ...screen }: Props = $props();

  useKeys(() =>
    LIMITS.map(({ value, label }) => ({
      keys: [String(value)],
      label,
      run: () => (minutes = value),
    })),
  );
</script>

<Interlude
  {...screen}
  title="Time limit"
  figure={hourglass}
  heading="How long do you fight?"
  text="Both teams are locked in. When time is up, whoever stands survives."
>
  <Segmented label="Time limit" labelPlace="hidden" wide options={LIMITS} bind:value={minutes}>
    {#snippet face({ value, label })}
      <span class="limit">
        <span class="display">{label}</span>
        {value * TICKS_PER_MINUTE} ticks
      </span>
    {/snippet}
  </Segmented>
  <MainButton label="Fight" onclick={onagreed} />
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
