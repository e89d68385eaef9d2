/** Poses as functions of an event's age: the milliseconds since it, negative before it. */
import { clamp } from '../ui/clamp.ts';

export interface Pose {
  readonly opacity: number;
  /** In hundredths of its own size. */
  readonly x?: number;
  readonly y?: number;
  /** In degrees. */
  readonly turn?: number;
  readonly scale?: number;
}

/** Side A faces right. */
export const FACING = { a: 1, b: -1 } as const;

export const WIND_UP_MS = 200;
export const LUNGE_MS = 70;
const RECOVER_MS = 260;
const IMPACT_MS = 280;
const SCATTER_MS = 480;
const NUMBER_MS = 700;
const ENTRANCE_MS = 380;
const FALL_DELAY_MS = 160;
const FALL_MS = 420;

/** From 0 at `start` to 1 after `length`, slowing down. */
function progress(age: number, length: number, start = 0): number {
  const share = clamp((age - start) / length, 0, 1);
  return 1 - (1 - share) ** 3;
}

/** 1 until `start`, then evenly down to 0 at `end`; 0 before the event. */
function fade(age: number, start: number, end: number): number {
  return age < 0 ? 0 : clamp((end - age) / (end - start), 0, 1);
}

/** How far a striker leans at its opponent: back for the wind-up, 1 at the impact, then home. */
function lunge(age: number): number {
  if (age >= 0) return 1 - progress(age, RECOVER_MS);
  const drawnBack = progress(age, WIND_UP_MS - LUNGE_MS, -WIND_UP_MS);
  return 1.6 * progress(age, LUNGE_MS, -LUNGE_MS) - 0.6 * drawnBack;
}

function fallen(age: number): number {
  return progress(age, FALL_MS, FALL_DELAY_MS);
}

export interface FighterAges {
  readonly entered: number;
  readonly striking: number;
  readonly struck: number;
  readonly fell: number;
}

export function fighterPose(ages: FighterAges, facing: number): Pose {
  const away = 1 - progress(ages.entered, ENTRANCE_MS);
  const lean = lunge(ages.striking);
  const recoil = ages.struck < 0 ? 0 : 1 - progress(ages.struck, RECOVER_MS);
  const down = fallen(ages.fell);
  return {
    x: facing * (9 * lean - 5 * recoil - 40 * away - 8 * down),
    y: 9 * down,
    turn: facing * (6 * lean - 4 * recoil - 16 * down),
    scale: 1 - 0.16 * down,
    opacity: (1 - away) * (1 - 0.6 * down),
  };
}

export function skullPose(age: number): Pose {
  return { scale: 1.7 - 0.7 * fallen(age), opacity: fallen(age) };
}

export function trailPose(age: number, facing: number): Pose {
  const travel = progress(age, LUNGE_MS + IMPACT_MS, -LUNGE_MS);
  return { x: facing * (40 * travel - 22), opacity: fade(age + LUNGE_MS, 2 * LUNGE_MS, IMPACT_MS) };
}

export function burstPose(age: number): Pose {
  const scale = 0.8 + 0.2 * progress(age, IMPACT_MS);
  return { scale, opacity: fade(age, IMPACT_MS / 3, IMPACT_MS) };
}

export function scatterPose(age: number): Pose {
  const spread = progress(age, SCATTER_MS);
  return { scale: 0.6 + 0.4 * spread, opacity: fade(age, SCATTER_MS / 2, SCATTER_MS) };
}

export function numberPose(age: number): Pose {
  return {
    y: -26 * progress(age, NUMBER_MS),
    scale: 1 + 0.14 * (1 - progress(age, RECOVER_MS)),
    opacity: fade(age, NUMBER_MS * 0.7, NUMBER_MS),
  };
}
