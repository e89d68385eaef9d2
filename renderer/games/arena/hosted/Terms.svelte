<script lang="ts">
  import { heroesNeededFor, type ArenaTerms } from '../../../../core/games/arena/host.ts';
  import { FIVE_HOUSES } from '../../../heroes/bundled.ts';
  import { roster } from '../../../heroes/roster.svelte.ts';
  import type { TermsProps } from '../../../shell/match-host.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { t } from '../../../ui/text.ts';
  import { choices } from '../menu/choices.svelte.ts';
  import { formatTiles, limitOptions, rosterTiles } from '../menu/tiles.ts';

  const { onchange }: TermsProps = $props();
  const heroes = $derived(choices.roster === 'own' ? roster.heroes : FIVE_HOUSES);
  const needed = $derived(heroesNeededFor(choices.format));

  void roster.load();

  $effect(() => {
    const terms: ArenaTerms = {
      format: choices.format,
      minutes: choices.minutes,
      heroes: [...heroes],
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
<Segmented
  label={t('arena.menu.roster')}
  labelPlace="hidden"
  wide
  options={rosterTiles({ own: roster.heroes.length, 'five-houses': FIVE_HOUSES.length })}
  bind:value={choices.roster}
/>
{#if roster.loaded && heroes.length < needed}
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
