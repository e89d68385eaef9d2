import type { CampaignOutcome } from '../../../../core/games/campaign/state.ts';
import type { Chapter, Fought, Story } from '../../../../core/games/campaign/story.ts';
import type { CampaignSummary } from '../../../../core/games/campaign/summary.ts';
import type { Tables } from '../../../../core/games/campaign/tables.ts';
import { t } from '../../../ui/text.ts';
import { nameOf } from '../terms.ts';

/** How a run ended, in a line. */
export function verdictOf(outcome: string | null, { level, house }: CampaignSummary): string {
  const land = t(`campaign-terms.land.${house}`);
  return t('campaign-story.verdict', { outcome: outcome ?? 'abandoned', level, land });
}

/** "Land 2, stop 3: Elite", or the boss's name. */
export function placeOf({ act, row, before, battle: { encounter } }: Fought): string {
  const name = encounter.boss
    ? nameOf(before.tables, encounter.boss)
    : t(`campaign-terms.stop.${encounter.kind}.name`);
  return t('campaign-story.place', { act: act + 1, stop: row + 1, name });
}

/** One act, in sentences. `outcome` is the run's, which ends in the act whose boss still stands. */
export function tell(
  tables: Tables,
  { founders }: Story,
  { act, battles, recruits, bargains, boss, tries, beaten }: Chapter,
  outcome: CampaignOutcome,
): string[] {
  const names = (heroes: Story['founders']): string[] => heroes.map((id) => nameOf(tables, id));
  const onTheRoad = battles.filter(({ battle }) => !battle.encounter.boss);
  const wins = onTheRoad.filter(({ battle }) => battle.result === 'win').length;
  const shrines = bargains.map((id) => t(`campaign-lore.shrine.${id}.name`));
  const ruler = { boss: nameOf(tables, boss), tries };
  return [
    act === 0 && founders.length > 0 && t('campaign-story.set-out', { heroes: names(founders) }),
    onTheRoad.length > 0 &&
      (wins === onTheRoad.length
        ? t('campaign-story.road.unbeaten', { wins })
        : t('campaign-story.road', { wins, battles: onTheRoad.length })),
    recruits.length > 0 &&
      t('campaign-story.joined', { heroes: names(recruits), count: recruits.length }),
    shrines.length > 0 && t('campaign-story.bargained', { shrines, count: shrines.length }),
    beaten && t('campaign-story.boss.beaten', ruler),
    !beaten && tries > 0 && t('campaign-story.boss.stood', ruler),
    !beaten && t('campaign-story.end', { outcome }),
  ].filter((sentence) => sentence !== false);
}
