export type Grade = 'Best' | 'Good' | 'Inaccuracy' | 'Mistake' | 'Blunder';

/** From best to worst. A choice gets the first grade whose `mostLost` covers the chance it lost. */
export const CHANCE_GRADES: readonly { readonly name: Grade; readonly mostLost: number }[] = [
  { name: 'Best', mostLost: 0 },
  { name: 'Good', mostLost: 0.02 },
  { name: 'Inaccuracy', mostLost: 0.05 },
  { name: 'Mistake', mostLost: 0.1 },
  { name: 'Blunder', mostLost: Infinity },
];

export interface ChanceGrade {
  /** To a hundredth of a percent, so that the figure shown always lies in its grade's band. */
  readonly lost: number;
  readonly grade: Grade;
}

const STEPS = 10_000;

/** Grades a choice by the chance to win that it leaves, against the best choice that was open. */
export function gradeByChance(chance: number, bestChance: number): ChanceGrade {
  const lost = Math.round(Math.max(0, bestChance - chance) * STEPS) / STEPS;
  return { lost, grade: CHANCE_GRADES.find(({ mostLost }) => lost <= mostLost)?.name ?? 'Blunder' };
}
