<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Team } from '../../../../core/battle/hero.ts';
  import { TICKS_PER_MINUTE } from '../../../../core/battle/match.ts';
  import type { NpcView } from '../../../../core/games/arena/analysis/npc.ts';
  import { draftedTeams, nextTurn, tossDraftCoin } from '../../../../core/games/arena/draft.ts';
  import type { ArenaTerms } from '../../../../core/games/arena/host.ts';
  import { NPC_NAMES, type NpcLevel } from '../../../../core/games/arena/players.ts';
  import type { Draft, MatchRecord } from '../../../../core/games/arena/record.ts';
  import { bySide, otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
  import { watchJob } from '../../../analysis/job.svelte.ts';
  import JobProgress from '../../../analysis/JobProgress.svelte';
  import { request } from '../../../shell/bridge.ts';
  import { t } from '../../../ui/text.ts';
  import Interlude from '../Interlude.svelte';
  import { watchNpcSide } from '../npc-side.svelte.ts';

  /** What comes before a match between two NPC levels, which choose by themselves. */
  interface Props {
    levels: Sides<NpcLevel>;
    terms: ArenaTerms;
    subtitle: string;
    onplayed: (record: MatchRecord) => void;
    onback: () => void;
  }

  const { levels, terms, subtitle, onplayed, onback }: Props = $props();
  const { format, heroes, figures, minutes } = untrack(() => terms);

  let views = $state.raw<Sides<NpcView>>();
  let draft = $state.raw<Draft>();
  const turn = $derived(draft && nextTurn(draft));
  const drafted = $derived(draft && draftedTeams(draft, heroes));

  const step = watchJob('npcDraftStep', () =>
    views && draft && turn ? { ...views[turn.side], draft } : undefined,
  );
  // One after the other, so that a roster is solved once.
  const a = watchNpcSide(
    () => (turn ? undefined : views?.a),
    () => drafted && { a: drafted.b, b: drafted.a },
  );
  const b = watchNpcSide(
    () => a.team && views?.b,
    () => drafted,
  );
  const names = $derived(bySide((side) => t(`arena.npc.${levels[side]}`)));
  const thinker = $derived(turn?.side ?? (a.team ? 'b' : 'a'));

  onMount(async () => {
    const seed = await request('arena:new-seed');
    const viewOf = async (side: Side): Promise<NpcView> => ({
      level: levels[side],
      heroes,
      limit: minutes * TICKS_PER_MINUTE,
      seed: `${seed} ${side}`,
      habits:
        levels[side] === 'rival'
          ? await request('history:recent-teams', { player: NPC_NAMES[levels[otherSide(side)]] })
          : [],
    });
    if (format === 'draft') draft = { first: tossDraftCoin(seed), steps: [] };
    views = { a: await viewOf('a'), b: await viewOf('b') };
  });

  $effect(() => {
    const name = step.output;
    if (name !== undefined) untrack(() => (draft &&= { ...draft, steps: [...draft.steps, name] }));
  });

  $effect(() => {
    const teams = a.team && b.team && { a: a.team, b: b.team };
    if (teams) void untrack(() => play(teams));
  });

  async function play(teams: Sides<Team>): Promise<void> {
    const record = await request('arena:play', {
      seats: bySide((side) => ({ level: levels[side] })),
      heroes,
      teams: bySide((side) => teams[side].map(({ name }) => name)),
      figures,
      minutes,
      draft,
    });
    onplayed(record);
  }
</script>

<Interlude
  title={t(`arena.format.${format}`)}
  {subtitle}
  seal={{ player: names[thinker] }}
  heading={t('arena.waiting.heading', { npc: names[thinker] })}
  text={t('arena.hosted.npcs')}
  {onback}
>
  <JobProgress
    label={t('arena.thinking')}
    fraction={turn ? step.fraction : { a, b }[thinker].progress}
    oncancel={onback}
  />
</Interlude>
