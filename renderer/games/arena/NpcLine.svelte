<script lang="ts">
  import type { NpcLevel } from '../../../core/games/arena/players.ts';
  import type { Outcome } from '../../../core/history/filter.ts';
  import { createRandom } from '../../../core/shared/random.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import { t } from '../../ui/text.ts';

  /** An NPC's face, and what it has to say. */
  interface Props {
    level: NpcLevel;
    /** An outcome is the NPC's own. */
    occasion: 'greeting' | Outcome;
    /** Chooses among its lines. It is silent until there is one. */
    seed: string | undefined;
  }

  const LINES = [1, 2, 3] as const;

  const { level, occasion, seed }: Props = $props();
  const name = $derived(t(`arena.npc.${level}`));
  const line = $derived(seed === undefined ? undefined : createRandom(seed, 'line').pick(LINES));
</script>

<figure>
  <PlayerBadge {name} size="3.25rem" bare />
  {#if line}<blockquote>{t(`npcs.${level}.${occasion}.${line}`)}</blockquote>{/if}
  <figcaption class="sr-only">{name}</figcaption>
</figure>

<style>
  figure {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--s3);
    margin: 0;
  }
  blockquote {
    position: relative;
    margin: 0;
    padding: 0.375rem 0.625rem;
    border-radius: var(--r-card);
    background: var(--parchment);
    box-shadow: 0 0 0 1px var(--ink);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.25;
    text-align: start;
  }
  blockquote::before {
    content: '';
    position: absolute;
    inset: calc(50% - 0.4rem) 100% auto auto;
    border: 0.4rem solid transparent;
    border-right-color: var(--parchment);
  }
</style>
