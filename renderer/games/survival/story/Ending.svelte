<script lang="ts">
  import { storyOf, type Run } from '../../../../core/games/survival/run.ts';
  import Banner from '../../../fight/Banner.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import NamePlate from '../NamePlate.svelte';
  import Portrait from '../Portrait.svelte';
  import DayTrack from '../sheet/DayTrack.svelte';
  import { againstPar, verdictOf } from './chapter-text.ts';
  import Chapters from './Chapters.svelte';
  import SeedLine from './SeedLine.svelte';
  import Tallies from './Tallies.svelte';

  interface Props {
    run: Run;
    par: number | undefined;
    isBest: boolean;
    oncamp: () => void;
    onhome: () => void;
  }

  const { run, par, isBest, oncamp, onhome }: Props = $props();
  const story = $derived(storyOf(run));
  const won = $derived(story.outcome === 'won');
  const title = $derived(won ? 'Victory' : story.outcome === 'died' ? 'Death' : 'Given up');

  useKeys(() => [{ keys: ['Enter'], label: 'New run', run: oncamp }]);
</script>

<Screen
  bare
  title="The end of the run"
  scene={won ? 'safe-house' : story.last.place}
  onback={onhome}
>
  <div class="ending">
    <Banner outcome={won ? 'victory' : 'defeat'} {title} detail={verdictOf(story)} />
    <div class="columns">
      <Panel>
        <div class="picture"><Portrait character={run.setup.character} spent={!won} /></div>
        <NamePlate {run} gilded={won} />
        <Tallies {story} />
      </Panel>
      <Panel>
        <div class="score">
          <DayTrack days={story.days} {par} />
          {#if won && par !== undefined}
            <b class={story.days < par ? 'good' : 'soft'}>{againstPar(story.days, par)}</b>
          {/if}
        </div>
        <div class="pages"><Chapters chapters={story.chapters} /></div>
        <div class="score">
          <SeedLine {run} />
          {#if isBest}<div class="best"><Plaque variant="cinnabar">Personal best</Plaque></div>{/if}
        </div>
      </Panel>
    </div>
    <div class="buttons">
      <Button hint="Esc" onclick={onhome}>Home</Button>
      <Button variant="primary" hint="Enter" autofocus onclick={oncamp}>New run</Button>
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

  .best {
    rotate: -3deg;
    animation: stamp 420ms var(--ease-pop);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
