import type { BalancedHero } from '../../../core/games/arena/analysis/balance.ts';
import type { Hero } from '../../../core/battle/hero.ts';
import type { Result } from '../../../core/shared/result.ts';
import { say, t } from '../../ui/text.ts';

export interface Outcome {
  readonly title: string;
  readonly text: string;
}

export function changedHeroes(proposal: readonly BalancedHero[]): Hero[] {
  return proposal
    .filter(({ hero, healthBefore }) => hero.health !== healthBefore)
    .map(({ hero }) => hero);
}

export function describeOutcome(
  result: Result<readonly BalancedHero[]>,
  hasLocks: boolean,
): Outcome {
  if (!result.ok) return { title: t('heroes.balance.refused'), text: say(result.error) };
  const proposal = result.value;
  const changes = changedHeroes(proposal).length;
  const unmended = proposal.filter(({ after }) => !after.viable).map(({ hero }) => hero.name);
  if (unmended.length > 0) {
    return {
      title: t('heroes.balance.some', {
        viable: proposal.length - unmended.length,
        count: proposal.length,
      }),
      text: t(hasLocks ? 'heroes.balance.some.locked' : 'heroes.balance.some.text', {
        names: unmended,
      }),
    };
  }
  if (changes === 0)
    return { title: t('heroes.balance.already'), text: t('heroes.balance.already.text') };
  return {
    title: t('heroes.balance.all', { count: proposal.length }),
    text: t('heroes.balance.all.text', { count: changes }),
  };
}
