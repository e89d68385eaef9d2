<script lang="ts">
  import { ELEMENTS, type Element } from '../../../core/battle/elements.ts';
  import ElementBadge from '../ElementBadge.svelte';
  import { t } from '../text.ts';
  import { ARROWS, placeOf, WHEEL } from './wheel-geometry.ts';

  interface Props {
    /** The relations among these are lit: a team's elements. */
    elements?: readonly Element[];
    /** Every relation of this one is lit. */
    selected?: Element;
    /** Makes each element a button. */
    onselect?: (element: Element) => void;
  }

  const { elements = [], selected, onselect }: Props = $props();
  const id = $props.id();
  const description = $derived(
    ARROWS.map(({ source, kind, target }) =>
      t(`hero.wheel.${kind}`, {
        source: t(`common.element.${source}`),
        target: t(`common.element.${target}`),
      }),
    ).join(' '),
  );
  let hovered = $state<Element>();
  const explored = $derived(hovered ?? selected);

  function isLit(source: Element, target: Element): boolean {
    if (explored) return source === explored || target === explored;
    return elements.includes(source) && elements.includes(target);
  }
</script>

<div class="room">
  <div class="wheel">
    <svg viewBox="0 0 {WHEEL.width} {WHEEL.height}" role="img" aria-label={description}>
      <marker
        {id}
        viewBox="0 0 10 10"
        refX="6"
        refY="5"
        markerWidth="12"
        markerHeight="12"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0l10 5-10 5 2.5-5z" fill="context-stroke" />
      </marker>
      <circle cx={WHEEL.x} cy={WHEEL.y} r={WHEEL.radius - 10} />
      {#each ARROWS as { source, target, kind, path } (path)}
        <path
          d={path}
          class={['arrow', kind, { lit: isLit(source, target) }]}
          marker-end="url(#{id})"
        />
      {/each}
    </svg>
    {#each ELEMENTS as element (element)}
      {const { x, y } = $derived(placeOf(element))}
      <svelte:element
        this={onselect ? 'button' : 'span'}
        class={['node', { low: y > WHEEL.y, selected: element === selected }]}
        role={onselect ? undefined : 'presentation'}
        aria-pressed={onselect && element === selected}
        data-element={element}
        style:left="{(x / WHEEL.width) * 100}%"
        style:top="{(y / WHEEL.height) * 100}%"
        style:--outward={Math.round((x - WHEEL.x) / WHEEL.radius)}
        onclick={() => onselect?.(element)}
        onpointerenter={() => (hovered = element)}
        onpointerleave={() => (hovered = undefined)}
      >
        <ElementBadge {element} name="hidden" size="17cqw" />
        <span class="name display toned" aria-hidden="true">{t(`common.element.${element}`)}</span>
      </svelte:element>
    {/each}
  </div>
</div>

<style>
  /* The wheel is the largest square that fits in the room it is given. */
  .room {
    display: grid;
    flex: 1;
    place-items: center;
    width: 100%;
    height: 100%;
    min-height: 11rem;
    container-type: size;
  }

  .wheel {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    container-type: size;
    background: radial-gradient(closest-side at 50% 53%, #6e2a1655, transparent);
  }

  svg {
    display: block;
    fill: none;
  }

  circle {
    stroke: var(--gold-line);
    opacity: 0.3;
  }

  .arrow {
    stroke-width: 1.6;
    opacity: 0.5;
    transition: opacity var(--t-hover);
  }

  .feeds {
    stroke: var(--good);
  }

  .counters {
    stroke: var(--bad);
    stroke-dasharray: 6 4;
  }

  .lit {
    stroke-width: 3.2;
    opacity: 1;
  }

  .node {
    position: absolute;
    display: flex;
    border-radius: var(--r-round);
    translate: -50% -50%;
  }

  .selected {
    background: radial-gradient(closest-side, var(--tone-deep), var(--ink));
    box-shadow:
      0 0 0 1.5cqw var(--ink),
      0 0 0 calc(1.5cqw + 2px) var(--gold-hi);
  }

  .name {
    position: absolute;
    bottom: 104%;
    left: calc(50% + var(--outward) * 5cqw);
    font-size: clamp(var(--fs-body), 6.6cqw, var(--fs-head));
    translate: -50% 0;
  }

  .selected .name {
    margin: 1.5cqw 0;
  }

  .low .name {
    top: 104%;
    bottom: auto;
  }
</style>
