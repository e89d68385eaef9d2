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
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Frontispiece from '../../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../../rulebook/RuleCards.svelte';
  import { formatList } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';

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

  const limits = $derived(formatList(MINUTES.map(String), 'or'));
  const rules = $derived([
    {
      figure: barbute,
      title: t('arena-rules.match.pick'),
      text: t('arena-rules.match.pick.text', { size: TEAM_SIZE }),
    },
    {
      figure: rollingDices,
      title: t('arena-rules.match.environment'),
      text: t('arena-rules.match.environment.text', { count: ELEMENTS.length }),
    },
    {
      figure: crossedSwords,
      title: t('arena-rules.match.pairs'),
      text: t('arena-rules.match.pairs.text'),
    },
    {
      figure: gladius,
      title: t('arena-rules.match.blows'),
      text: t('arena-rules.match.blows.text'),
    },
    {
      figure: hourglass,
      title: t('arena-rules.match.clock'),
      text: t('arena-rules.match.clock.text', { limits, ticks: TICKS_PER_MINUTE }),
    },
    {
      figure: laurelCrown,
      title: t('arena-rules.match.survivors'),
      text: t('arena-rules.match.survivors.text'),
    },
  ]);
</script>

<Frontispiece scene="Fire" title={t('arena-rules.match')} text={t('arena-rules.match.text')}>
  {#each PAIRS as [one, other] (one.name)}
    <span class="pair">
      <HeroPortrait hero={one} size="5.5rem" />
      <Figure path={crossedSwords} size="2.5rem" />
      <HeroPortrait hero={other} size="5.5rem" />
    </span>
  {/each}
</Frontispiece>
<RuleCards {rules} />
<Panel heading={t('arena-rules.stats')} level={3}>
  <dl>
    {#each STATS as stat (stat)}
      <div>
        <dt class="display"><StatIcon {stat} /> {t(`common.stat.${stat}`)}</dt>
        <dd class="soft">{t(`arena-rules.stat.${stat}`)}</dd>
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
