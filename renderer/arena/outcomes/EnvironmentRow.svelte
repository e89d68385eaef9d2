<script lang="ts">
  import { pairEnd } from '../../../core/arena/analysis/race.ts';
  import type { Element } from '../../../core/arena/elements.ts';
  import { SLOTS } from '../../../core/arena/hero.ts';
  import type { Match } from '../../../core/arena/match.ts';
  import ElementBadge from '../../ui/ElementBadge.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { MATCH_MARKS, PAIR_MARKS } from './words.ts';

  /** The same teams in each environment, as side A sees them. One environment is chosen. */
  interface Props {
    matches: readonly Match[];
    value: Element;
  }

  let { matches, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="row" role="radiogroup" aria-label="Environment">
  {#each matches as match, index (index)}
    {const environment = $derived(match.setup.environment)}
    {const mark = $derived(MATCH_MARKS[match.winner])}
    <label class="rays" data-element={environment} style:--index={index}>
      <input
        type="radio"
        name={id}
        aria-label="{environment}: {mark.label}"
        aria-describedby="{id}-{index}"
        checked={environment === value}
        onchange={() => (value = environment)}
      />
      <ElementBadge element={environment} size="1.3em" />
      {#key mark}<b class="outcome display {mark.tone}">{mark.label}</b>{/key}
      <span class="pairs" id="{id}-{index}">
        {#each SLOTS as slot (slot)}
          {const pair = $derived(PAIR_MARKS[pairEnd(match, slot)])}
          <span class={pair.tone}><Icon path={pair.sign} size="1em" label={pair.label} /></span>
        {/each}
      </span>
    </label>
  {/each}
</div>

<style>
  .row {
    display: grid;
    flex: none;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--s3);
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    padding-top: 0.375rem;
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    box-shadow: 0 0 0 2px var(--ink);
    text-shadow: 0 1px 0 var(--ink);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .outcome {
    font-size: var(--fs-head);
    animation: stamp var(--t-screen) var(--ease-pop) calc(var(--index) * var(--t-press)) backwards;
  }
  .pairs {
    display: flex;
    justify-content: center;
    justify-self: stretch;
    gap: var(--s2);
    border-radius: 0 0 var(--r-card) var(--r-card);
    background: #0e0807b3;
  }
  label:hover,
  label:has(:checked) {
    border-color: var(--gold-hi);
  }
  label:has(:checked) {
    box-shadow: var(--shadow-chosen);
  }
  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 0.1875rem;
  }
  @keyframes stamp {
    from {
      scale: 0;
    }
  }
</style>
