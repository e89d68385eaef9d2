// The package's `roster`.
export type { Field, HeroFields } from './fields.ts';
export { parseRoster } from './parse.ts';
export type { Problem, Remark, Roster } from './roster.ts';
