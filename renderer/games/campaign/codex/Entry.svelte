<script lang="ts">
  import padlock from 'game-icon:padlock';
  import type { Snippet } from 'svelte';
  import type { Unlock } from '../../../../core/games/campaign/progress.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import { t } from '../../../ui/text.ts';
  import { describeUnlock } from '../terms.ts';

  /** One page of the codex. What is not known yet is a shadow, with the way to find it. */
  interface Props {
    name: string;
    icon: string;
    color: string;
    known: boolean;
    /** Where to look for it. */
    hint?: string;
    /** What opens it, if anything has to. */
    unlock?: Unlock | undefined;
    children: Snippet;
  }

  const { name, icon, color, known, hint, unlock, children }: Props = $props();
  const closed = $derived(unlock && unlock.progress < unlock.goal ? unlock : undefined);
</script>

<li class={['notched', { known }]} style:--tone={known ? color : '#5f5148'}>
  <span class="picture rays"><span><Figure path={icon} spent={!known} /></span></span>
  <div>
    <h3 class={known ? 'toned' : 'soft'}>
      {#if closed}<Icon path={padlock} size="0.8em" label={t('campaign-story.codex.closed')} />{/if}
      {name}
    </h3>
    {#if known}
      {@render children()}
    {:else if closed}
      {const count = $derived(
        t('campaign-story.codex.count', { have: closed.progress, all: closed.goal }),
      )}
      <p>{describeUnlock(closed)}</p>
      {#if closed.goal > 1}
        <p class="progress soft tabular">
          <ProgressBar
            label={describeUnlock(closed)}
            value={closed.progress / closed.goal}
            valueText={count}
          />
          {count}
        </p>
      {/if}
    {:else}
      <p class="soft">{hint}</p>
    {/if}
  </div>
</li>

<style>
  li {
    --tone-deep: color-mix(in srgb, var(--tone) 22%, var(--ink));
    display: grid;
    grid-template-columns: var(--picture, 4.5rem) minmax(0, 1fr);
    gap: var(--s3);
    padding: var(--s2) var(--s3) var(--s2) var(--s2);
  }

  li:not(.known) {
    border-color: #8a6a3a55;
  }

  .picture {
    display: grid;
    place-items: center;
    min-height: var(--picture, 4.5rem);
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-chip);
  }

  .picture span {
    width: 84%;
    aspect-ratio: 1;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--s1);
    line-height: 1.3;
  }

  h3 {
    font-size: var(--fs-name);
    line-height: 1.2;
  }

  .progress {
    display: flex;
    align-items: center;
    gap: var(--s2);
    white-space: nowrap;
  }
</style>
