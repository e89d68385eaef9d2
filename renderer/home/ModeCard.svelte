<script lang="ts">
  import type { Mode } from '../shell/game-entry.ts';
  import FretFrame from '../ui/FretFrame.svelte';
  import Plaque from '../ui/Plaque.svelte';
  import ModeArt from './ModeArt.svelte';

  interface Props {
    mode: Mode;
    /** The one that the pointer or the focus reached last. */
    lit: boolean;
    onreach: () => void;
    onopen: () => void;
  }

  const { mode, lit, onreach, onopen }: Props = $props();
  const id = $props.id();
  const name = $derived(mode.name());
</script>

<button
  type="button"
  class={{ lit }}
  data-opens={mode.id}
  aria-label={name}
  aria-describedby={id}
  onpointermove={onreach}
  onfocus={onreach}
  onclick={onopen}
>
  <ModeArt {...mode.card.picture()} />
  <span class="name">
    <Plaque variant={lit ? 'cinnabar' : 'lacquer'} size="min(1em, 12.5cqi)">{name}</Plaque>
  </span>
  <span {id} class="text">
    <span class="pitch">{mode.card.pitch()}</span>
    <span class="facts gold">{mode.card.facts()}</span>
  </span>
  <FretFrame />
</button>

<style>
  button {
    position: relative;
    display: grid;
    /* The cards share their rows, so that their names stay in line. */
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    min-height: 0;
    border: var(--hairline);
    border-radius: var(--r-card);
    outline-offset: 0.3125rem;
    background: linear-gradient(var(--ground) 60%, #1d110d);
    box-shadow: var(--shadow-card);
    transition: translate var(--t-hover) var(--ease-out);
  }

  .lit {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
    translate: 0 -0.5rem;
  }

  .name {
    margin: -0.75rem 6% 0;
    container-type: inline-size;
    font-size: var(--fs-screen);
  }

  .text {
    display: grid;
    align-content: space-between;
    gap: var(--s3);
    padding: var(--s4) var(--s5) var(--s5);
  }

  .pitch {
    font-size: var(--fs-lead);
    text-wrap: balance;
  }

  @container app (max-height: 45rem) {
    .name {
      font-size: 1.75rem;
    }

    .text {
      padding: var(--s3) var(--s4) var(--s5);
    }

    .facts {
      display: none;
    }

    .pitch {
      font-size: var(--fs-body);
    }
  }
</style>
