<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Kind } from '../../../../core/games/duel/rules.ts';
  import Plaque from '../../../ui/Plaque.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';
  import { LOOKS } from '../looks.ts';

  /** One choice of a radio group. It fills its cell. */
  interface Props {
    group: string;
    kind: Kind;
    name: string;
    /** The key that chooses it. */
    number: number;
    chosen: boolean;
    onchoose: () => void;
    /** Under the name. */
    children?: Snippet;
  }

  const { group, kind, name, number, chosen, onchoose, children }: Props = $props();
  const { color, deep } = $derived(LOOKS[kind]);
  const nameSize = $derived(
    `clamp(var(--fs-body), ${190 / Math.max(name.length + 2, 10)}cqw, var(--fs-name))`,
  );
</script>

<label class={['creature-card', { chosen }]} style:--tone={color} style:--tone-deep={deep}>
  <input type="radio" name={group} checked={chosen} onchange={onchoose} />
  <span class="picture rays" aria-hidden="true">
    <span class="moon"><CreatureIcon {kind} /></span>
    <b class="key">{number}</b>
  </span>
  <span class="name" title={name}>
    <Plaque variant={chosen ? 'gold' : 'toned'} size={nameSize}>{name}</Plaque>
  </span>
  {@render children?.()}
</label>

<style>
  .creature-card {
    position: relative;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    border-radius: var(--r-card);
    background: var(--ground);
    box-shadow:
      0 0 0 1px color-mix(in srgb, var(--tone) 65%, var(--ink)),
      var(--shadow-card);
    cursor: pointer;
    transition: translate var(--t-hover) var(--ease-out);
  }

  .creature-card:hover,
  .chosen {
    translate: 0 -0.125rem;
  }

  .chosen {
    box-shadow: var(--shadow-chosen);
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    outline-offset: 0.25rem;
    appearance: none;
    cursor: inherit;
  }

  .picture {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    container-type: size;
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  .moon {
    width: 80cqmin;
    height: 80cqmin;
    margin-top: 8cqh;
    border-radius: 50%;
    outline: 1px solid color-mix(in srgb, var(--tone) 60%, transparent);
    outline-offset: 3cqmin;
    background: linear-gradient(color-mix(in srgb, var(--tone) 65%, transparent), transparent);
  }

  .key {
    position: absolute;
    inset: var(--s1) auto auto var(--s1);
    padding-inline: 0.3rem;
    border: var(--hairline);
    border-radius: var(--r-chip);
    background: var(--ink);
    color: var(--gold);
    line-height: 1.25;
  }

  .name {
    position: relative;
    margin: -0.125rem -0.25rem -1px;
  }

  .name > :global(*) {
    align-items: center;
    height: 1.875rem;
    padding-inline: 0;
  }
</style>
