<script lang="ts">
  import type { Match } from '../../core/battle/match.ts';
  import type { Post } from '../../core/battle/powers.ts';
  import Figure from '../ui/Figure.svelte';
  import { t } from '../ui/text.ts';
  import Tooltip from '../ui/Tooltip.svelte';
  import { isSamePost, usePowerLooks } from './powers.ts';

  /** Each power of a fighter that has a part in this match. */
  interface Props {
    match: Match;
    post: Post;
  }

  const { match, post }: Props = $props();

  const lookOf = usePowerLooks();
  const sources = $derived(
    new Set(
      [
        ...match.events.filter(({ owner }) => isSamePost(owner, post)),
        ...match.fighters[post.side][post.slot].boosts,
      ].map(({ source }) => source),
    ),
  );
</script>

{#if sources.size > 0}
  <ul class={post.side}>
    {#each sources as source (source)}
      {const { name, rule, icon, color } = $derived(lookOf(source, post))}
      <li>
        <Tooltip tip={t('battle.power', { name, rule })}>
          <span class="medal"><Figure path={icon} {color} size="1.5rem" label={name} /></span>
        </Tooltip>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    margin-bottom: 0.375rem;
  }

  .b {
    flex-direction: row-reverse;
  }

  li,
  .medal {
    display: flex;
  }

  .medal {
    padding: 0.1875rem;
    border: var(--hairline);
    border-radius: var(--r-round);
    background: var(--lacquer-fill);
  }
</style>
