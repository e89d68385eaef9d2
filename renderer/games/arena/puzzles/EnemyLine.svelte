<script lang="ts">
  import { pairEnd } from '../../../../core/battle/race.ts';
  import { isHelpful, opponentFactors, teammateFactors } from '../../../../core/battle/factors.ts';
  import { SLOTS, type Hero, type Slot, type Team } from '../../../../core/battle/hero.ts';
  import type { Match } from '../../../../core/battle/match.ts';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';
  import HeroPlate from '../../../battle/lineup/HeroPlate.svelte';
  import { MATCH_MARKS, type Mark } from '../../../battle/lineup/marks.ts';
  import Tray from '../../../battle/lineup/Tray.svelte';
  import { formatReason } from '../../../ui/hero/stat-text.ts';
  import StatExplained from '../../../ui/hero/StatExplained.svelte';
  import { t } from '../../../ui/text.ts';

  /** Each enemy stands over the place of the hero that it will meet. */
  interface Props {
    enemy: Team;
    limit: number;
    team: readonly Hero[];
    /** How this team fared, once it has been tried. */
    matches: readonly Match[] | undefined;
  }

  const { enemy, limit, team, matches }: Props = $props();

  function markOf(slot: Slot): (Omit<Mark, 'label'> & { label: string }) | undefined {
    if (matches) {
      const wins = matches.filter((match) => pairEnd(match, slot) === 'won').length;
      const mark = wins === 0 ? MATCH_MARKS.b : MATCH_MARKS[wins === matches.length ? 'a' : 'draw'];
      return { ...mark, label: t('puzzles.pair-won', { wins, total: matches.length }) };
    }
    const hero = team[slot];
    const [factor] = hero ? opponentFactors(hero, enemy[slot].element) : [];
    if (!factor) return undefined;
    return isHelpful(factor)
      ? { label: formatReason(factor), sign: GLYPHS.rise, tone: 'good' }
      : { label: formatReason(factor), sign: GLYPHS.fall, tone: 'bad' };
  }
</script>

<Tray heading={t('puzzles.task')} remark={t('arena.ticks', { ticks: limit })}>
  <ol aria-label={t('arena.enemy')}>
    {#each SLOTS as slot (slot)}
      {const hero = $derived(enemy[slot])}
      {const mark = $derived(markOf(slot))}
      <li>
        <div class="enemy notched">
          <HeroPlate {hero}>
            {#snippet value(stat)}<StatExplained
                {hero}
                {stat}
                factors={teammateFactors(hero, enemy)}
              />{/snippet}
          </HeroPlate>
        </div>
        <b class="tie pointed {mark?.tone ?? 'gold'}">
          {#if mark}<Icon path={mark.sign} size="0.9em" /> {mark.label}{:else}{t(
              'puzzles.against',
            )}{/if}
        </b>
      </li>
    {/each}
  </ol>
</Tray>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.875rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .enemy {
    padding: var(--s4) var(--s3) 1.375rem;
    border-color: var(--cinnabar);
    background: linear-gradient(#3a1613, var(--lacquer));
  }
  .tie {
    position: relative;
    justify-self: center;
    margin-top: -0.8rem;
    padding: 0.125rem var(--s4);
    border: var(--hairline);
    background: var(--ink);
  }
  @container app (max-height: 45rem) {
    .enemy {
      padding-block: var(--s2) var(--s4);
    }
  }
</style>
