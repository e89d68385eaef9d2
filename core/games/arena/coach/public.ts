// The package's `review`.
export { decidingPair, type DecidingPair } from './deciding-pair.ts';
export type { Grade } from '../../../shared/grades.ts';
export { GRADES, type Graded } from './grades.ts';
export { gradePick, gradeDraft, gradeOrder, type GradedStep, type GradedTeam } from './grading.ts';
export { reviewHindsight, type Hindsight } from './hindsight.ts';
export { weighLuck, type Luck, type Points } from './luck.ts';
export type { Reviewed } from './offer.ts';
export type { Alternative, SmallestChange } from './smallest-change.ts';
