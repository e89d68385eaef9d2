<script lang="ts">
  import { PLAYER_COLORS, PLAYER_FIGURES, type Look } from '../../core/players/looks.ts';
  import Figure from '../ui/Figure.svelte';
  import Heading from '../ui/Heading.svelte';
  import { t } from '../ui/text.ts';
  import { COLORS, FIGURES } from './emblems.ts';

  interface Props {
    look: Look;
    onchange: (look: Look) => void;
  }

  const { look, onchange }: Props = $props();
  const id = $props.id();
</script>

{#snippet radio(group: keyof Look, label: string, wanted: Look)}
  <input
    class="covering"
    type="radio"
    name="{id}-{group}"
    aria-label={label}
    title={label}
    checked={wanted[group] === look[group]}
    onchange={() => onchange(wanted)}
  />
{/snippet}

<Heading level={3} text={t('players.color')} />
<div class="colors" role="radiogroup" aria-label={t('players.color')}>
  {#each PLAYER_COLORS as color (color)}
    <label style:--tone={COLORS[color]}>
      {@render radio('color', t(`players.color.${color}`), { ...look, color })}
    </label>
  {/each}
</div>
<Heading level={3} text={t('players.figure')} />
<div
  class="figures"
  role="radiogroup"
  aria-label={t('players.figure')}
  style:--tone={COLORS[look.color]}
>
  {#each PLAYER_FIGURES as figure (figure)}
    <label>
      {@render radio('figure', t(`figures.${figure}`), { ...look, figure })}
      <span><Figure path={FIGURES[figure]} /></span>
    </label>
  {/each}
</div>

<style>
  .colors,
  .figures {
    display: grid;
    gap: var(--s2);
  }

  .colors {
    grid-auto-flow: column;
    grid-template-rows: 1.75rem;
  }

  .figures {
    flex: 1;
    grid-template: repeat(3, minmax(2.5rem, 1fr)) / repeat(8, minmax(0, 1fr));
  }

  label {
    position: relative;
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: linear-gradient(var(--ink), var(--ground));
  }

  .colors label {
    background: linear-gradient(var(--tone), color-mix(in srgb, var(--tone) 65%, var(--ink)));
  }

  label:hover {
    border-color: var(--gold-hi);
  }

  label:has(:checked) {
    box-shadow: var(--shadow-chosen);
  }

  .figures label:has(:checked) {
    background: color-mix(in srgb, var(--tone) 30%, var(--ink));
  }

  label:has(:focus-visible) {
    outline: var(--focus-ring);
    outline-offset: 2px;
  }

  span {
    position: absolute;
    inset: 10%;
  }
</style>
