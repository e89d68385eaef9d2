<script lang="ts">
  import barbute from 'game-icon:barbute';
  import crossedSwords from 'game-icon:crossed-swords';
  import gladius from 'game-icon:gladius';
  import hourglass from 'game-icon:hourglass';
  import laurelCrown from 'game-icon:laurel-crown';
  import rollingDices from 'game-icon:rolling-dices';
  import { ELEMENTS } from '../../../../core/battle/elements.ts';
  import { STATS, TEAM_SIZE } from '../../../../core/battle/hero.ts';
  import { MINUTES, TICKS_PER_MINUTE } from '../../../../core/battle/match.ts';
  import Figure from '../../../ui/Figure.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import { STAT_NAMES } from '../../../ui/hero/stat-text.ts';
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Frontispiece from '../../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../../rulebook/RuleCards.svelte';

  const PAIRS = [
    [
      { name: 'Treant Protector', element: 'Wood' },
      { name: 'Sniper', element: 'Fire' },
    ],
    [
      { name: 'Troll', element: 'Earth' },
      { name: 'Naga Siren', element: 'Water' },
    ],
  ] as const;

  const MEANINGS = {
    health: 'What a hero can lose. At 0 it falls.',
    attack: 'The force of each of its blows.',
    defense: 'Taken off each blow that it suffers.',
    speed: 'Ticks between blows: lower is faster.',
  };

  const limits = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(MINUTES.map(String));

  const RULES = [
    {
      figure: barbute,
      title: 'Pick in secret',
      text: `Each side picks ${TEAM_SIZE} different heroes, in order. Both sides may field the same hero. Neither sees the other’s team until both are done.`,
    },
    {
      figure: rollingDices,
      title: 'Draw the environment',
      text: `One of the ${ELEMENTS.length} elements is drawn, with equal chances. It is the only luck in a match, and it helps or hinders heroes on both sides.`,
    },
    {
      figure: crossedSwords,
      title: 'Fight in pairs',
      text: 'First fights first, then second fights second, then third fights third. A pair opens the instant the last one ends. A survivor does not fight again.',
    },
    {
      figure: gladius,
      title: 'Trade blows',
      text: 'Both strike as their pair opens, then each at its own speed. A blow takes attack less defense, never under 0. Blows at one instant both land, so both can fall.',
    },
    {
      figure: hourglass,
      title: 'Mind the clock',
      text: `All pairs share ${limits} minutes, of ${TICKS_PER_MINUTE} ticks each. A blow due at the limit lands. Then every hero still standing survives, whether it has fought or not.`,
    },
    {
      figure: laurelCrown,
      title: 'Count the survivors',
      text: 'The side with more heroes standing wins, however wounded they are. Equal numbers are a draw.',
    },
  ];
</script>

<Frontispiece
  scene="Fire"
  title="Three against three"
  text="The match is won before it starts: by whom you pick, the order they fight in, and how their elements meet."
>
  {#each PAIRS as [one, other] (one.name)}
    <span class="pair">
      <HeroPortrait hero={one} size="5.5rem" />
      <Figure path={crossedSwords} size="2.5rem" />
      <HeroPortrait hero={other} size="5.5rem" />
    </span>
  {/each}
</Frontispiece>
<RuleCards rules={RULES} />
<Panel heading="A hero’s stats" level={3}>
  <dl>
    {#each STATS as stat (stat)}
      <div>
        <dt class="display"><StatIcon {stat} /> {STAT_NAMES[stat]}</dt>
        <dd class="soft">{MEANINGS[stat]}</dd>
      </div>
    {/each}
  </dl>
</Panel>

<style>
  .pair {
    display: flex;
    align-items: center;
    gap: var(--s1);
    margin: 0 auto;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--s4);
  }

  dt {
    font-size: var(--fs-name);
  }
</style>
