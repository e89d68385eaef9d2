<script lang="ts">
  import { isBoss } from '../../../../core/games/campaign/content/heroes.ts';
  import type { Sheet } from '../../../../core/games/campaign/sheets.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { lookOf } from '../looks.ts';
  import Token from './Token.svelte';

  /** A hero's traits, or a boss's rule. */
  interface Props {
    tables: Tables;
    sheet: Sheet;
    /** Written out, where there is room. Otherwise each is a token. */
    spelled?: boolean;
  }

  const { tables, sheet, spelled = false }: Props = $props();
  const sources = $derived(
    isBoss(sheet.id)
      ? [`boss:${sheet.id}`]
      : sheet.traits.map(({ id, rank }) => `trait:${id}:${rank}`),
  );
</script>

{#each sources as source (source)}
  {const look = $derived(lookOf(tables, source))}
  {#if spelled}
    <span class="spelled">
      <b style:color={look.color}><Icon path={look.icon} size="1.25em" /> {look.name}</b>
      {look.rule}
    </span>
  {:else}
    <Token {look} size="1.5rem" />
  {/if}
{/each}

<style>
  .spelled {
    display: block;
    line-height: 1.3;
  }
</style>
