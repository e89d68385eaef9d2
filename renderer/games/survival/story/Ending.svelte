<script lang="ts">
  import glass from 'game-icon:magnifying-glass';
  import { gameOf, isWinter, storyOf } from '../../../../core/games/survival/replay.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { keyOf } from '../../../../core/runs/run.ts';
  import Earned from '../../../achievements/Earned.svelte';
  import RunStep from '../../../achievements/RunStep.svelte';
  import Banner from '../../../fight/Banner.svelte';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { runOffers } from '../../../sharing/offers.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import NamePlate from '../NamePlate.svelte';
  import Portrait from '../Portrait.svelte';
  import DayTrack from '../sheet/DayTrack.svelte';
  import { chillOf } from '../winter/chill.ts';
  import { formatPar } from '../words.ts';
  import { verdictOf } from './chapter-text.ts';
  import Chapters from './Chapters.svelte';
  import SeedLine from './SeedLine.svelte';
  import Tallies from './Tallies.svelte';

  interface Props {
    run: Run;
    yardstick: number | undefined;
    isBest: boolean;
    opened: string | undefined;
    oncamp: () => void;
    onhome: () => void;
    onreview: (() => void) | undefined;
  }

  const { run, yardstick, isBest, opened, oncamp, onhome, onreview }: Props = $props();
  const story = $derived(storyOf(run));
  const game = $derived(gameOf(run));
  const won = $derived(story.outcome === 'won');

  useKeys(() => [
    { keys: ['Enter'], label: t('survival.ending.new'), run: oncamp },
    ...(onreview ? [{ keys: ['v'], label: t('winter.review'), run: onreview }] : []),
  ]);
</script>

<Screen
  bare
  title={t('survival.ending')}
  scene={won ? 'safe-house' : story.outcome === 'snowed-in' ? 'winter' : story.last.place}
  snow={chillOf(story.last)}
  onback={onhome}
>
  <div class="ending">
    <Banner
      outcome={won ? 'victory' : 'defeat'}
      title={t(`survival.ending.${story.outcome ?? 'abandoned'}`)}
      detail={verdictOf(story)}
    />
    <div class="columns">
      <Panel>
        <div class="picture"><Portrait character={run.setup.character} spent={!won} /></div>
        <NamePlate {run} gilded={won} />
        <p class="player display"><PlayerBadge name={session.player} /></p>
        <Tallies {story} />
      </Panel>
      <Panel>
        <div class="score">
          <DayTrack state={story.last} {yardstick} />
          {#if opened}
            <b class="good">{opened}</b>
          {:else if won && yardstick !== undefined && !isWinter(run)}
            {const under = $derived(story.days < yardstick)}
            <b class={under ? 'good' : 'soft'}>
              {t('survival.against-par', {
                under,
                gap: formatPar(Math.abs(story.days - yardstick)),
              })}
            </b>
          {/if}
        </div>
        <div class="pages"><Chapters {story} /></div>
        <div class="score">
          <SeedLine {run} outcome={story.outcome} />
          {#if isBest}<div class="best">
              <Plaque variant="cinnabar">{t('survival.ending.best')}</Plaque>
            </div>{/if}
        </div>
        <div class="reward">
          <Earned occasion={keyOf(run)} named={1} />
          <RunStep game={game.id} outcome={story.outcome} />
        </div>
      </Panel>
    </div>
    <div class="buttons">
      <Button hint="Escape" onclick={onhome}>{t('common.home')}</Button>
      <ShareButton offers={() => runOffers(game, run)} />
      {#if onreview}<Button icon={glass} hint="v" onclick={onreview}>
          {t('winter.review')}
        </Button>{/if}
      <Button variant="primary" hint="Enter" autofocus onclick={oncamp}>
        {t('survival.ending.new')}
      </Button>
    </div>
  </div>
</Screen>

<style>
  .ending {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
    width: 100%;
    max-width: 72rem;
    margin-inline: auto;
    padding: var(--s4);
  }

  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 27rem minmax(0, 1fr);
    gap: var(--s3);
  }

  .picture,
  .pages {
    flex: 1;
    min-height: 0;
  }

  .score,
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: var(--s3);
  }

  .buttons {
    justify-content: center;
  }

  .reward {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--s3);
  }

  .reward:not(:has(:global(*))) {
    display: none;
  }

  .best {
    margin-top: var(--s1);
    rotate: -3deg;
    animation: stamp 420ms var(--ease-pop);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }

  .player {
    margin-top: var(--s1);
    font-size: var(--fs-lead);
    text-align: center;
  }
</style>
