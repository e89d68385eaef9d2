<script lang="ts">
  import glass from 'game-icon:magnifying-glass';
  import scales from 'game-icon:scales';
  import treasureMap from 'game-icon:treasure-map';
  import { LEVELS, LAST_DAYS, DAILY_LEVEL } from '../../../../core/games/survival/winter/levels.ts';
  import { ALL_BREEDS } from '../../../../core/games/survival/winter/monsters.ts';
  import Frontispiece from '../../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../../rulebook/RuleCards.svelte';
  import RuleTable from '../../../rulebook/RuleTable.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { t } from '../../../ui/text.ts';
  import { MONSTER_ART, LEVEL_FIGURES } from '../art.ts';
  import { formatBand, levelTitle, monsterName, traitText } from '../words.ts';

  const RULES = [
    { id: 'world', figure: treasureMap },
    { id: 'day', figure: LEVEL_FIGURES[3] },
    { id: 'solved', figure: scales },
    { id: 'review', figure: glass },
  ] as const;
</script>

<Frontispiece scene="winter" title={t('winter.rules')} text={t('winter.rules.text')}>
  {#each [MONSTER_ART.Wolf, MONSTER_ART.Mammoth, MONSTER_ART.Owl] as { figure, color } (figure)}
    <Figure path={figure} {color} size="7.25rem" />
  {/each}
</Frontispiece>
<RuleCards
  rules={RULES.map(({ id, figure }) => ({
    figure,
    color: 'var(--water)',
    title: t(`winter.rules.${id}`),
    text: t(`winter.rules.${id}.text`, LAST_DAYS),
  }))}
  columns={2}
/>
<div class="tables">
  <RuleTable
    heading={t('winter.rules.levels')}
    columns={[t('winter.levels'), t('winter.rules.band')]}
    rows={LEVELS.map((level) => ({
      figure: LEVEL_FIGURES[level],
      color: 'var(--frost)',
      name: levelTitle(level),
      cells: [formatBand(level)],
    }))}
    note={t('winter.rules.levels.note', { level: DAILY_LEVEL })}
  />
  <RuleTable
    heading={t('survival.table.monsters')}
    columns={[t('winter.rules.monster'), t('winter.rules.trait'), t('survival.table.effect')]}
    rows={ALL_BREEDS.map((breed) => ({
      ...MONSTER_ART[breed.monster],
      name: monsterName(breed),
      cells: [t(`winter.trait.${breed.trait.id}`), traitText(breed.trait)],
    }))}
    note={t('winter.rules.monsters.note')}
  />
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: start;
    gap: var(--s3);
  }
</style>
