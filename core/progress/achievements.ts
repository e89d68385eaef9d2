/** A goal, and how far some facts about one player go towards it. */
export interface AchievementRule<Facts> {
  readonly id: string;
  readonly goal: number;
  count(facts: Facts): number;
}

export interface Achievement {
  readonly id: string;
  readonly goal: number;
  /** From 0 to `goal`, at which it is earned. */
  readonly progress: number;
}

export function achievementsOf<Facts>(
  rules: readonly AchievementRule<Facts>[],
  facts: Facts,
): Achievement[] {
  return rules.map((rule) => ({
    id: rule.id,
    goal: rule.goal,
    progress: Math.min(rule.goal, rule.count(facts)),
  }));
}

export function isEarned({ progress, goal }: Achievement): boolean {
  return progress === goal;
}
