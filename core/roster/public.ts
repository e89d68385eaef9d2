// The package's `roster`.
export type { Field, HeroFields } from './fields.ts';
export { parseRoster } from './parse.ts';
export type { Roster, Notice, Problem } from './roster.ts';
