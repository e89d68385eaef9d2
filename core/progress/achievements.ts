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

/** One player's, by the id of their game. */
export type AchievementsByGame = Readonly<Record<string, readonly Achievement[]>>;

export function earnedSince(
  before: AchievementsByGame,
  now: AchievementsByGame,
): { game: string; achievement: Achievement }[] {
  return Object.entries(now).flatMap(([game, achievements]) =>
    achievements
      .filter(isEarned)
      .filter(({ id }) => !before[game]?.some((old) => old.id === id && isEarned(old)))
      .map((achievement) => ({ game, achievement })),
  );
}
