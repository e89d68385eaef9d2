import type { BalancedHero } from '../../../core/games/arena/analysis/balance.ts';
import type { Hero } from '../../../core/battle/hero.ts';
import { formatCount } from '../../../core/shared/numbers.ts';
import type { Result } from '../../../core/shared/result.ts';

export interface Outcome {
  readonly title: string;
  readonly text: string;
}

export function changedHeroes(proposal: readonly BalancedHero[]): Hero[] {
  return proposal
    .filter(({ hero, healthBefore }) => hero.health !== healthBefore)
    .map(({ hero }) => hero);
}

export function describeOutcome(result: Result<readonly BalancedHero[]>): Outcome {
  if (!result.ok) return { title: 'This list cannot be balanced', text: result.error.message };
  const proposal = result.value;
  const changes = changedHeroes(proposal).length;
  const unmended = proposal.filter(({ after }) => !after.viable).map(({ hero }) => hero.name);
  if (unmended.length > 0) {
    const names = new Intl.ListFormat('en').format(unmended);
    return {
      title: `${proposal.length - unmended.length} of ${proposal.length} heroes viable`,
      text: `Balance could not mend ${names}. Try another attack, defense or speed.`,
    };
  }
  if (changes === 0) return { title: 'Already balanced', text: 'Every hero is viable as it is.' };
  return {
    title: `All ${proposal.length} heroes viable`,
    text: `Health changes for ${formatCount(changes, 'hero', 'heroes')}. Nothing is saved until you accept.`,
  };
}
