<script lang="ts">
  import Figure from '../ui/Figure.svelte';
  import { emblemOf, type Emblem } from './emblems.ts';

  /** A player's figure on their color, and their name in the font around it. */
  interface Props {
    /** The present one, as `playerOf` gives it. */
    name: string;
    /** For one who has no profile, such as a game's own opponent. */
    emblem?: Emblem | undefined;
    /** Of the seal. */
    size?: string;
    /** Leaves out the name, which then must stand nearby. */
    bare?: boolean;
  }

  const { name, emblem, size = '1.5em', bare = false }: Props = $props();
  const { figure, color } = $derived(emblem ?? emblemOf(name));
</script>

<span class={['player-badge', { bare }]}>
  <span class="seal" style:--tone={color} style:--size={size}>
    <Figure path={figure} size="84%" />
  </span>{#if !bare}<span class="truncate" title={name}>{name}</span>{/if}
</span>

<style>
  .player-badge {
    display: inline-flex;
    align-items: center;
    gap: 0.375em;
    min-width: 0;
    max-width: 100%;
    vertical-align: middle;
  }

  .bare {
    flex: none;
  }

  .seal {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    border: max(1px, var(--size) / 28) solid var(--tone);
    border-radius: var(--r-round);
    background: radial-gradient(
      circle at 50% 30%,
      color-mix(in srgb, var(--tone) 55%, var(--ink)),
      color-mix(in srgb, var(--tone) 18%, var(--ink))
    );
    box-shadow: 0 0 0 1px var(--ink);
  }
</style>
