<script lang="ts">
  import { heroesNeededFor, type ArenaTerms } from '../../../../core/games/arena/host.ts';
  import { figuresOf } from '../../../../core/roster/shelf.ts';
  import RosterChooser from '../../../heroes/RosterChooser.svelte';
  import { shelf } from '../../../heroes/shelf.svelte.ts';
  import type { TermsProps } from '../../../shell/match-host.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { t } from '../../../ui/text.ts';
  import { choices } from '../menu/choices.svelte.ts';
  import { formatTiles, limitOptions } from '../menu/tiles.ts';

  const { onchange }: TermsProps = $props();
  const { heroes, figures } = $derived(shelf.get(choices.roster));
  const needed = $derived(heroesNeededFor(choices.format));

  $effect(() => {
    const terms: ArenaTerms = {
      format: choices.format,
      minutes: choices.minutes,
      heroes: [...heroes],
      figures: figuresOf(heroes, figures),
    };
    onchange(heroes.length >= needed ? terms : undefined);
  });
</script>

<Segmented
  label={t('arena.menu.format')}
  labelPlace="hidden"
  wide
  options={formatTiles()}
  bind:value={choices.format}
/>
<RosterChooser wide bind:value={choices.roster} />
{#if shelf.loaded && heroes.length < needed}
  <p class="bad" role="alert">
    {t('arena.menu.too-few.text', { format: choices.format, needed, count: heroes.length })}
  </p>
{:else}
  <Segmented
    label={t('arena.limit.title')}
    labelPlace="hidden"
    wide
    options={limitOptions()}
    bind:value={choices.minutes}
  />
{/if}
