<script lang="ts">
  import crossedSwords from 'game-icon:crossed-swords';
  import flyingFlag from 'game-icon:flying-flag';
  import run from 'game-icon:run';
  import sunrise from 'game-icon:sunrise';
  import { PRIZE_FIGURES } from './art.ts';
  import Figure from '../../ui/Figure.svelte';
  import Frontispiece from '../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../rulebook/RuleCards.svelte';
  import RuleTable from '../../rulebook/RuleTable.svelte';
  import { SURVIVAL_TABLES } from './rule-tables.ts';

  const RULES = [
    {
      figure: sunrise,
      title: 'Spend days',
      text: 'Any open place is one move away. A rest, or a visit to monsters, takes a day; the store takes none. Par is the fewest days to expect if you never risk dying.',
    },
    {
      figure: crossedSwords,
      title: 'Fight one at a time',
      text: 'A coin picks who strikes first, then blows alternate. Yours deal your damage plus your weapon’s. A monster’s deal its damage less your armor, and never under 0.',
    },
    {
      figure: run,
      title: 'Know when to run',
      text: 'Leave before any monster, or flee in place of a blow, and keep what you have won. A monster that wins the coin strikes before you can flee.',
    },
    {
      figure: flyingFlag,
      title: 'Clear a place',
      text: 'Kill every monster of one visit to win the place’s prize and close it. The Mine has no prize, and never closes.',
    },
  ];
</script>

<Frontispiece
  scene="forest"
  title="Bring it all home"
  text="Win food, firewood and water in as few days as you can. The last prize wins the run at once. With no health left, it is lost."
>
  <Figure path={PRIZE_FIGURES.Food} color="var(--fire)" size="7.25rem" />
  <Figure path={PRIZE_FIGURES.Firewood} color="var(--earth)" size="7.25rem" />
  <Figure path={PRIZE_FIGURES.Water} color="var(--water)" size="7.25rem" />
</Frontispiece>
<RuleCards rules={RULES} columns={2} />
<div class="tables">
  {#each SURVIVAL_TABLES as table (table.heading)}<RuleTable {...table} />{/each}
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--s3);
  }
</style>
