import archer from 'game-icon:archer';
import cardPick from 'game-icon:card-pick';
import crossedSwords from 'game-icon:crossed-swords';
import hoodedAssassin from 'game-icon:hooded-assassin';
import orcHead from 'game-icon:orc-head';
import chart from 'game-icon:progression';
import swordClash from 'game-icon:sword-clash';
import yinYang from 'game-icon:yin-yang';
import { request } from '../../shell/bridge.ts';
import { CONTINUE, type GameEntry } from '../../shell/game-entry.ts';
import { cardSkyline } from '../../ui/scenery/landforms.ts';
import { t } from '../../ui/text.ts';
import { playerName } from './names.ts';

export const ARENA_ENTRY: GameEntry = {
  id: 'arena',
  name: () => t('modes.arena'),
  music: {
    scale: [-5, -2, 0, 3, 5, 7, 10, 12],
    roots: [-12, -12, -14, -17],
    beat: 0.36,
    density: 0.6,
    drumBeats: [0, 3, 6],
  },
  screen: () => import('./ArenaScreen.svelte'),
  host: () => import('./hosted/host.ts'),
  card: {
    pitch: () => t('modes.arena.pitch'),
    facts: () => t('modes.arena.facts'),
    // prettier-ignore
    picture: () => ({
      sky: ['#cf6a28', '#3a140d'], land: '#6a2a14', orb: { cx: 150, cy: 104, r: 80, fill: '#e59543' },
      skyline: cardSkyline([22, 90, 130], [150, 170, 56], [272, 90, 146]),
      cast: [
        { path: orcHead, color: 'var(--earth)', x: 76, y: 30, size: 148 },
        { path: archer, color: 'var(--metal)', x: 16, y: 116, size: 92 },
        { path: hoodedAssassin, color: 'var(--water)', x: 192, y: 116, size: 92, flipped: true },
      ],
    }),
  },
  progress: {
    figure: crossedSwords,
    name: () => t('modes.arena.rating'),
    async read(player) {
      const { rating } = await request('history:standing', { player });
      return { value: () => String(Math.round(rating)) };
    },
  },
  async resume() {
    const series = await request('arena:series');
    if (!series) return undefined;
    const { bestOf, winners, players, playedAt } = series;
    const { seriesScore } = await import('../../../core/games/arena/series.ts');
    const { wins } = seriesScore(winners, bestOf);
    return {
      figure: swordClash,
      title: () => t('arena.series.resume', wins),
      text: () => t('arena.series.resume.text', { bestOf, opponent: players.b.player }),
      start: CONTINUE,
      epochMs: playedAt,
    };
  },
  playerName,
  views: {
    match: () => import('./sharing/WatchMatch.svelte'),
    puzzle: () => import('./sharing/SolvePuzzle.svelte'),
  },
  // prettier-ignore
  history: [
    { id: 'arena', label: () => t('modes.arena'), icon: crossedSwords, load: () => import('./history/ArenaTab.svelte') },
  ],
  // prettier-ignore
  stats: [
    { id: 'stats', label: () => t('modes.stats'), icon: chart, load: () => import('./stats/StatsTab.svelte') },
  ],
  // prettier-ignore
  chapters: [
    { id: 'arena', label: () => t('modes.arena'), icon: crossedSwords, load: () => import('./rules/ArenaChapter.svelte') },
    { id: 'elements', label: () => t('modes.elements'), icon: yinYang, load: () => import('./rules/ElementsChapter.svelte') },
    { id: 'draft', label: () => t('modes.draft'), icon: cardPick, load: () => import('./rules/DraftChapter.svelte') },
  ],
  records: { figure: crossedSwords, tell: (topic) => t(`records.arena.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
