<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import { t } from '../../../ui/text.ts';

  /** Turns the heat map's rows or its columns. */
  interface Props {
    noun: 'rows' | 'columns';
    /** Places in the list. */
    shown: readonly number[];
    total: number;
    icons: readonly [back: string, on: string];
    onturn: (step: -1 | 1) => void;
  }

  const { noun, shown, total, icons, onturn }: Props = $props();
  const first = $derived((shown[0] ?? 0) + 1);
  const last = $derived(first + shown.length - 1);
</script>

<span>
  <Button
    variant="ghost"
    size="small"
    icon={icons[0]}
    label={t(`lab.${noun}.earlier`)}
    aria-disabled={first === 1}
    onclick={() => onturn(-1)}
  />
  <span class="soft tabular"><span class="sr-only">{t(`lab.${noun}`)}</span> {first}–{last}</span>
  <Button
    variant="ghost"
    size="small"
    icon={icons[1]}
    label={t(`lab.${noun}.later`)}
    aria-disabled={last === total}
    onclick={() => onturn(1)}
  />
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    white-space: nowrap;
  }
</style>
