<script lang="ts">
  import { applyFactors, isHelpful } from '../../core/battle/factors.ts';
  import type { Stat } from '../../core/battle/hero.ts';
  import type { Match } from '../../core/battle/match.ts';
  import type { Post, PowerEvent } from '../../core/battle/powers.ts';
  import { fromUnits } from '../../core/battle/units.ts';
  import { itemAt, sum } from '../../core/shared/lists.ts';
  import { formatSigned, formatNumber } from '../ui/format.ts';
  import { formatMultiplier } from '../ui/hero/stat-text.ts';
  import StatExplained from '../ui/hero/StatExplained.svelte';
  import { t } from '../ui/text.ts';
  import { helpsTarget, isSamePost, usePowerLooks } from './powers.ts';

  /** One stat of a fighter, explained by its factors, its boosts and what powers have done to it. */
  interface Props {
    match: Match;
    post: Post;
    stat: Stat;
    /** Those that have happened. */
    events?: readonly PowerEvent[];
  }

  const { match, post, stat, events = [] }: Props = $props();

  const lookOf = usePowerLooks();
  const { hero, factors, boosts, stats } = $derived(match.fighters[post.side][post.slot]);
  const changes = $derived(
    events.filter(({ kind, target }) => kind === stat && isSamePost(target, post)),
  );
  const unrounded = $derived(fromUnits(applyFactors(hero, [...factors, ...boosts])[stat]));
  const further = $derived([
    ...boosts
      .filter((boost) => boost.stat === stat)
      .map((boost) => ({
        figure: formatMultiplier(boost),
        helpful: isHelpful(boost),
        reason: lookOf(boost.source, post).name,
      })),
    ...(unrounded === stats[stat]
      ? []
      : [
          {
            figure: `≈${formatNumber(stats[stat])}`,
            helpful: isHelpful({ stat, percent: (stats[stat] / hero[stat]) * 100 }),
            reason: t('battle.rounded'),
          },
        ]),
    ...[...new Set(changes.map(({ source }) => source))].map((source) => {
      const own = changes.filter((change) => change.source === source);
      const total = { ...itemAt(own, 0), amount: sum(own.map(({ amount }) => amount)) };
      return {
        figure: formatSigned(total.amount),
        helpful: helpsTarget(total),
        reason: lookOf(source, total.owner).name,
      };
    }),
  ]);
</script>

<StatExplained {hero} {factors} {stat} {further} value={changes.at(-1)?.value ?? stats[stat]} />
