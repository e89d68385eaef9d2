<script lang="ts">
  import { storyOf, type Run } from '../../../../core/games/survival/run.ts';
  import Button from '../../../ui/Button.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { againstPar, verdictOf } from '../story/chapter-text.ts';
  import Chapters from '../story/Chapters.svelte';
  import SeedLine from '../story/SeedLine.svelte';
  import Tallies from '../story/Tallies.svelte';
  import { formatPar, titleOf } from '../words.ts';

  interface Props {
    run: Run;
    par: number | undefined;
    onreplay: () => void;
  }

  const { run, par, onreplay }: Props = $props();
  const story = $derived(storyOf(run));
  const won = $derived(story.outcome === 'won');
</script>

<Panel aria-label="The chosen run">
  <div class="head">
    <div class="words">
      <h2 class="truncate" title={titleOf(run)}>{titleOf(run)}</h2>
      <p class="soft">
        <b class={won ? 'good' : 'bad'}>{verdictOf(story)}</b>
        {#if par !== undefined}· {won ? againstPar(story.days, par) : 'Par'} ({formatPar(par)}){/if}
      </p>
    </div>
    <Button variant="primary" onclick={onreplay}>Replay</Button>
  </div>
  <div class="body">
    <Tallies {story} level={3} />
    {#key run.id}<Chapters chapters={story.chapters} />{/key}
  </div>
  <SeedLine {run} />
</Panel>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  h2 {
    font-size: var(--fs-head);
  }

  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.2fr);
    gap: var(--s4);
    min-height: 0;
  }
</style>
