import { PLAYBACK_SPEEDS } from '../../core/players/settings.ts';

export const SPEED_OPTIONS = PLAYBACK_SPEEDS.map((value) => ({
  value,
  label: `${value === 0.5 ? '½' : value}×`,
}));
