<script lang="ts">
  import type { Story } from '../../../../core/games/survival/story.ts';
  import { LAIR_IDS, type GearId } from '../../../../core/games/survival/tables.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { formatList } from '../../../ui/format.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { t } from '../../../ui/text.ts';
  import { lairArt } from '../art.ts';
  import PrizeRow from '../sheet/PrizeRow.svelte';
  import { gearName, monsterName } from '../words.ts';

  interface Props {
    story: Story;
    level?: 2 | 3;
  }

  const { story, level = 2 }: Props = $props();

  function listOf(gear: readonly GearId[]): string {
    return gear.length > 0 ? formatList(gear.map(gearName)) : t('survival.nothing');
  }
</script>

<div class="tallies">
  <Heading text={t('survival.tally.kills')} {level} />
  <ul>
    {#each LAIR_IDS as lair (lair)}
      {const { figure, color } = $derived(lairArt(story.last, lair))}
      {const kills = $derived(story.kills[lair])}
      <li class={{ soft: kills === 0 }}>
        <span class="count display">
          <Figure path={figure} {color} size="2.5rem" spent={kills === 0} />
          {kills}
        </span>
        {monsterName(worldOf(story.last).lairs[lair], kills)}
      </li>
    {/each}
  </ul>
  <Heading text={t('survival.tally.spoils')} {level} />
  <PrizeRow prizes={story.prizes} look="shelf" />
  <dl>
    <dt class="soft">{t('survival.tally.found')}</dt>
    <dd>{listOf(story.found)}</dd>
    <dt class="soft">{t('survival.tally.bought')}</dt>
    <dd>{listOf(story.bought)}</dd>
    <dt class="soft">{t('survival.tally.all')}</dt>
    <dd>{t('survival.tally.sums', { coins: story.coinsWon, damage: story.damageTaken })}</dd>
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
