<script lang="ts">
  import crossedSwords from 'game-icon:crossed-swords';
  import flyingFlag from 'game-icon:flying-flag';
  import run from 'game-icon:run';
  import sunrise from 'game-icon:sunrise';
  import Frontispiece from '../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../rulebook/RuleCards.svelte';
  import RuleTable from '../../rulebook/RuleTable.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { t } from '../../ui/text.ts';
  import { PRIZE_FIGURES } from './art.ts';
  import { survivalTables } from './rule-tables.ts';

  const RULES = [
    { id: 'days', figure: sunrise },
    { id: 'fight', figure: crossedSwords },
    { id: 'run', figure: run },
    { id: 'clear', figure: flyingFlag },
  ] as const;
</script>

<Frontispiece scene="forest" title={t('survival.rules')} text={t('survival.rules.text')}>
  <Figure path={PRIZE_FIGURES.Food} color="var(--fire)" size="7.25rem" />
  <Figure path={PRIZE_FIGURES.Firewood} color="var(--earth)" size="7.25rem" />
  <Figure path={PRIZE_FIGURES.Water} color="var(--water)" size="7.25rem" />
</Frontispiece>
<RuleCards
  rules={RULES.map(({ id, figure }) => ({
    figure,
    title: t(`survival.rules.${id}`),
    text: t(`survival.rules.${id}.text`),
  }))}
  columns={2}
/>
<div class="tables">
  {#each survivalTables() as table (table.heading)}<RuleTable {...table} />{/each}
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--s3);
  }
</style>
