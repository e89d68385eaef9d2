<script lang="ts">
  import { slotChanges } from '../../../../core/games/arena/coach/change.ts';
  import { SLOTS, type Team } from '../../../../core/battle/hero.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import { t } from '../../../ui/text.ts';

  /** A team in fighting order. Its portraits grow to fill the height that its column has left. */
  interface Props {
    label: string;
    team: Team;
    /** The team that was played. What differs from it is marked. */
    from?: Team;
  }

  const { label, team, from = team }: Props = $props();

  const changes = $derived(slotChanges(from, team));
</script>

<ol aria-label={label}>
  {#each SLOTS as slot (slot)}
    {const hero = $derived(team[slot])}
    {const change = $derived(changes[slot])}
    <li>
      <HeroPortrait {hero} size="min(100cqh - 2.75rem, 28cqw)" />
      <b class="display two-lines" title={hero.name}>{hero.name}</b>
      {#if change !== 'kept'}<span class={change}>{t(`coach.lineup.${change}`)}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    container-type: size;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-content: center;
    gap: var(--s1);
    min-height: 5.125rem;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding-top: var(--s2);
  }
  b {
    max-width: 100%;
    margin-top: 0.125rem;
    font-size: var(--fs-lead);
    line-height: 1.0625rem;
    text-align: center;
  }
  span {
    position: absolute;
    top: -0.125rem;
    padding: 0 0.375rem;
    border: 1px solid var(--gold);
    border-radius: var(--r-chip);
    background: var(--ink);
    color: var(--gold-hi);
    font-weight: 700;
    line-height: 1.1;
  }
  .new {
    background: var(--gold-fill);
    color: var(--ink);
  }
</style>
