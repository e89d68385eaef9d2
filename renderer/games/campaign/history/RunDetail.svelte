<script lang="ts">
  import { CAMPAIGN, type ListedCampaign } from '../../../../core/games/campaign/run.ts';
  import { regretsOf } from '../../../../core/games/campaign/story.ts';
  import { replay } from '../../../../core/runs/run.ts';
  import Button from '../../../ui/Button.svelte';
  import { scrollable } from '../../../ui/focus.ts';
  import Heading from '../../../ui/Heading.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import Regrets from '../story/Regrets.svelte';
  import Score from '../story/Score.svelte';
  import Standing from '../story/Standing.svelte';
  import Tale from '../story/Tale.svelte';
  import { verdictOf } from '../story/telling.ts';

  interface Props {
    listed: ListedCampaign;
    /** Gets a battle's step, negative for its better line-up, or nothing for every battle. */
    onreplay: (step?: number) => void;
  }

  const { listed, onreplay }: Props = $props();
  const { outcome, summary } = $derived(listed);
  const journey = $derived(replay(CAMPAIGN, listed.run));
</script>

<Panel aria-label={t('campaign-story.history.chosen')}>
  <div class="head">
    <h2>{verdictOf(outcome, summary)}</h2>
    {#if summary.wins + summary.setbacks > 0}
      <Button variant="primary" onclick={() => onreplay()}>
        {t('campaign-story.history.replay')}
      </Button>
    {/if}
  </div>
  {#key listed.key}
    <div class="pages" {...scrollable} aria-label={t('campaign-story.tale')}>
      <div><Tale {journey} onwatch={({ step }) => onreplay(step)} /></div>
      <Heading text={t('campaign-story.score')} level={3} />
      <Score {journey} />
      <Heading text={t('campaign-story.regrets')} level={3} />
      <Regrets
        regrets={regretsOf(journey)}
        onwatch={({ step }, better) => onreplay(better ? -step : step)}
      />
    </div>
  {/key}
  <Standing {listed} />
</Panel>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  h2 {
    flex: 1;
    font-size: var(--fs-head);
    line-height: 1.2;
  }

  .pages {
    position: relative;
    display: grid;
    flex: 1;
    align-content: start;
    gap: var(--s3);
    padding: var(--s1);
    overflow-y: auto;
  }
</style>
