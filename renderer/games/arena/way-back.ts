import { getContext, setContext } from 'svelte';
import { t } from '../../ui/text.ts';

const WAY_BACK = Symbol('way back');

/** For a match that another game has asked for. */
export function provideBackLabel(label: () => string): void {
  setContext(WAY_BACK, label);
}

/** Where Back leads from the screens before a match. */
export function useBackLabel(): () => string {
  return getContext<(() => string) | undefined>(WAY_BACK) ?? (() => t('arena.title'));
}
