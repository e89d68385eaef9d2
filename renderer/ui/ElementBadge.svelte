<script lang="ts">
  import type { Element } from '../../core/battle/elements.ts';
  import { ELEMENT_ART } from './element-art.ts';
  import { t } from './text.ts';

  interface Props {
    element: Element;
    /** Where the name stands. A screen reader hears it even when it is hidden. */
    name?: 'after' | 'before' | 'hidden';
    size?: string;
    /** The shape alone, for sizes at which its sign would be a smudge. */
    plain?: boolean;
  }

  const { element, name = 'after', size = '1.5em', plain = false }: Props = $props();
  const art = $derived(ELEMENT_ART[element]);
</script>

<span class={['badge', { reversed: name === 'before' }]} data-element={element}>
  <svg viewBox="-16 -16 544 544" aria-hidden="true" style:width={size} style:height={size}>
    <path class="shape" d={art.shape} />
    {#if !plain}<path d={art.sign} transform={art.signPlace} />{/if}
  </svg>
  <span class={{ 'sr-only': name === 'hidden' }}>{t(`common.element.${element}`)}</span>
</span>

<style>
  .badge {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    color: var(--tone);
    font-weight: 650;
    vertical-align: middle;
  }

  .reversed {
    flex-direction: row-reverse;
  }

  svg {
    flex: none;
    fill: var(--ink);
  }

  .shape {
    fill: var(--tone);
    stroke: var(--ink);
    stroke-width: 40;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
