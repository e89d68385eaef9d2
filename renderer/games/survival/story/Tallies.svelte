<script lang="ts">
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import type { Story } from '../../../../core/games/survival/story.ts';
  import { GEAR, LAIR_IDS, LAIRS, type GearId } from '../../../../core/games/survival/tables.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { MONSTER_ART } from '../art.ts';
  import PrizeRow from '../sheet/PrizeRow.svelte';

  interface Props {
    story: Story;
    level?: 2 | 3;
  }

  const { story, level = 2 }: Props = $props();

  function listOf(gear: readonly GearId[]): string {
    return gear.map((one) => GEAR[one].name).join(', ') || 'Nothing';
  }
</script>

<div class="tallies">
  <Heading text="Kills" {level} />
  <ul>
    {#each LAIR_IDS as lair (lair)}
      {const { monster } = $derived(LAIRS[lair])}
      {const { figure, color } = $derived(MONSTER_ART[lair])}
      {const kills = $derived(story.kills[lair])}
      <li class={{ soft: kills === 0 }}>
        <span class="count display">
          <Figure path={figure} {color} size="2.5rem" spent={kills === 0} />
          {kills}
        </span>
        {kills === 1 ? monster : `${monster}s`}
      </li>
    {/each}
  </ul>
  <Heading text="Spoils" {level} />
  <PrizeRow prizes={story.prizes} look="shelf" />
  <dl>
    <dt class="soft">Found</dt>
    <dd>{listOf(story.found)}</dd>
    <dt class="soft">Bought</dt>
    <dd>{listOf(story.bought)}</dd>
    <dt class="soft">In all</dt>
    <dd>{formatCount(story.coinsWon, 'coin')} won, {story.damageTaken} damage taken</dd>
  </dl>
</div>

<style>
  .tallies {
    display: grid;
    align-content: start;
    gap: var(--s2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }

  li {
    display: grid;
    justify-items: center;
  }

  .count {
    display: flex;
    align-items: center;
    gap: var(--s1);
    font-size: var(--fs-head);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem var(--s3);
  }
</style>
