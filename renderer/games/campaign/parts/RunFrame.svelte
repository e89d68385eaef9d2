<script lang="ts">
  import heart from 'game-icon:crowned-heart';
  import scroll from 'game-icon:scroll-unfurled';
  import coins from 'game-icon:two-coins';
  import type { Snippet } from 'svelte';
  import type { CampaignShape } from '../../../../core/games/campaign/run.ts';
  import { ACTS } from '../../../../core/games/campaign/tables.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import { goHome } from '../../../shell/navigation.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { formatWhole } from '../../../ui/format.ts';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import type { Scene } from '../../../ui/scenery/scenes.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { say, t } from '../../../ui/text.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { lookOf } from '../looks.ts';
  import Journal from './Journal.svelte';
  import Lesson, { type LessonId } from './Lesson.svelte';
  import Token from './Token.svelte';

  /** What every screen of a run stands in: lives, coins, relics and the journal. Its children are a column. */
  interface Props {
    live: LiveRun<CampaignShape>;
    title: string;
    /** By default, the land's. */
    scene?: Scene;
    lessons?: readonly LessonId[];
    children: Snippet;
  }

  /** More would crowd the title out. The journal has them all. */
  const MOST_RELICS_SHOWN = 9;

  const { live, title, scene, lessons = [], children }: Props = $props();
  const run = $derived(live.state);
  let journalOpen = $state(false);

  useKeys(() => [{ keys: ['j'], label: t('campaign.journal'), run: () => (journalOpen = true) }]);
</script>

<Screen
  {title}
  subtitle={run.relics.length > 4 ? undefined : t('campaign.act', { act: run.act + 1, acts: ACTS })}
  scene={scene ?? itemAt(run.houses, run.act)}
  backLabel={t('common.home')}
  onback={goHome}
>
  {#snippet legend()}<StatLegend stats={['speed']} />{/snippet}
  {#snippet aside()}
    <div class="purse">
      {#if run.relics.length > 0}
        <ul aria-label={t('campaign.relics')}>
          {#each run.relics.slice(-MOST_RELICS_SHOWN) as relic (relic)}
            <li><Token look={lookOf(run.tables, `relic:${relic}`)} /></li>
          {/each}
        </ul>
      {/if}
      <Tooltip tip={t('campaign.lives.text')}>
        <span class="count display">
          <Icon path={heart} color="var(--health)" size="1.5rem" label={t('campaign.lives')} />
          {#key run.lives}<b>{formatWhole(run.lives)}</b>{/key}
        </span>
      </Tooltip>
      <Tooltip tip={t('campaign.coins.text')}>
        <span class="count display">
          <Icon path={coins} color="var(--gold)" size="1.5rem" label={t('campaign.coins')} />
          {#key run.coins}<b>{formatWhole(run.coins)}</b>{/key}
        </span>
      </Tooltip>
      <Button
        size="small"
        icon={scroll}
        label={t('campaign.journal')}
        onclick={() => (journalOpen = true)}
      />
    </div>
  {/snippet}
  <div class="column">
    <Lesson candidates={lessons} />
    {#if live.refusal}<p class="bad notched refusal" role="alert">{say(live.refusal)}</p>{/if}
    {@render children()}
  </div>
</Screen>

{#if journalOpen}<Journal {live} onclose={() => (journalOpen = false)} />{/if}

<style>
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
    width: min(100%, 84rem);
    min-height: 0;
    margin-inline: auto;
  }

  .purse,
  ul,
  .count {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .purse {
    gap: var(--s3);
  }

  li {
    display: grid;
  }

  .count {
    font-size: var(--fs-head);
  }

  b {
    animation: pop var(--t-screen) var(--ease-pop);
  }

  .refusal {
    padding: var(--s1) var(--s4);
  }

  @keyframes pop {
    from {
      scale: 1.3;
    }
  }
</style>
