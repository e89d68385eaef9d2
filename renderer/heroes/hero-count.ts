import { formatCount } from '../../core/shared/numbers.ts';

export function countHeroes(count: number): string {
  return formatCount(count, 'hero', 'heroes');
}
