<script lang="ts">
  import wound from 'game-icon:bleeding-wound';
  import heart from 'game-icon:crowned-heart';
  import gems from 'game-icon:gems';
  import chevrons from 'game-icon:rank-3';
  import spyglass from 'game-icon:spyglass';
  import stairs from 'game-icon:stairs-goal';
  import { TEAM_SIZE } from '../../../core/battle/hero.ts';
  import { BOSS_IDS } from '../../../core/games/campaign/content/heroes.ts';
  import { RELIC_IDS } from '../../../core/games/campaign/content/relics.ts';
  import { SHRINE_IDS } from '../../../core/games/campaign/content/shrines.ts';
  import { DAILY_LEVEL } from '../../../core/games/campaign/run.ts';
  import { ACTS, MAX_LEVEL, MAX_RANK, TABLES } from '../../../core/games/campaign/tables.ts';
  import Frontispiece from '../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../rulebook/RuleCards.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { t } from '../../ui/text.ts';
  import { BOSS_FIGURES, STOP_ICONS } from './art.ts';
  import { STOP_COLORS } from './looks.ts';

  const { winnings, prices, amounts } = TABLES;

  const rules = $derived(
    (
      [
        ['warband', heart, t('campaign-story.rules.warband.text', { ...TABLES, team: TEAM_SIZE })],
        ['forecast', spyglass, t('campaign-story.rules.forecast.text', TABLES)],
        ['wounds', wound, t('campaign-story.rules.wounds.text', TABLES)],
        ['ranks', chevrons, t('campaign-story.rules.ranks.text', { ...TABLES, most: MAX_RANK })],
        ['relics', gems, t('campaign-story.rules.relics.text', { count: RELIC_IDS.length })],
        [
          'levels',
          stairs,
          t('campaign-story.rules.levels.text', { most: MAX_LEVEL, daily: DAILY_LEVEL }),
        ],
      ] as const
    ).map(([id, figure, text]) => ({ figure, text, title: t(`campaign-story.rules.${id}`) })),
  );

  const stops = $derived(
    (
      [
        ['battle', t('campaign-story.rules.battle', winnings)],
        ['elite', t('campaign-story.rules.elite', winnings)],
        ['tavern', t('campaign-story.rules.tavern', prices)],
        ['forge', t('campaign-story.rules.forge', prices)],
        ['market', t('campaign-story.rules.market', prices)],
        ['camp', t('campaign-story.rules.camp', amounts)],
        ['shrine', t('campaign-story.rules.shrine', { count: SHRINE_IDS.length })],
        ['boss', t('campaign-story.rules.boss', { ...TABLES, ...winnings })],
      ] as const
    ).map(([kind, text]) => ({
      figure: STOP_ICONS[kind],
      color: STOP_COLORS[kind],
      title: t(`campaign-terms.stop.${kind}.name`),
      text,
    })),
  );
</script>

<Frontispiece
  scene="battlefield"
  title={t('campaign-story.rules.title')}
  text={t('campaign-story.rules.text', { acts: ACTS })}
>
  {#each BOSS_IDS as id (id)}
    <span data-element={TABLES.heroes[id].element}>
      <Figure path={BOSS_FIGURES[id]} size="5.5rem" />
    </span>
  {/each}
</Frontispiece>
<RuleCards {rules} />
<RuleCards rules={stops} columns={2} />
