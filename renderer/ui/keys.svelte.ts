import { getContext, onDestroy, setContext } from 'svelte';
import { itemAt } from '../../core/shared/lists.ts';
import { chordOf, isMac, keysOf } from './key-names.ts';
import {
  drop,
  expectAnotherPress,
  isStray,
  meaningOfControl,
  nameOnScreen,
  type Meaning,
} from './stray-presses.ts';

export interface KeyBinding {
  /** As `KeyboardEvent.key` names them, or "Space", after any of "Ctrl+", "Alt+" and "Shift+". */
  readonly keys: readonly string[];
  /** What the key does, for the list of keys. */
  readonly label: string;
  /** The event's `key` is the one named in `keys`, whatever the layout typed. */
  readonly run: (event: KeyboardEvent) => void;
  /** Listed in place of the keys, such as "0–9". */
  readonly shown?: string;
  /** Takes Enter or Space even from a focused button. */
  readonly overButtons?: boolean;
  /** Gives way to any other binding of the same key. */
  readonly fallback?: boolean;
  /** What it does, where its label does not tell: a quick repeat passes only while this is the same. */
  readonly means?: string;
  /** Takes even a press that was meant for something else, since nothing is lost by it. */
  readonly harmless?: boolean;
  /** A quick second press is meant for what follows, as when Enter ends a number and then confirms. */
  readonly leadsOn?: boolean;
}

/** A dialog. While one is open, only the bindings made inside it are active. */
interface Layer {
  readonly isOpen: () => boolean;
}

interface Registration {
  readonly layer: Layer | undefined;
  readonly bindings: () => readonly KeyBinding[];
  readonly since: number;
}

/** The binding that a press would run, and the component that made it. */
interface Reached {
  readonly binding: KeyBinding;
  readonly owner: Registration;
}

const LAYER = Symbol('key layer');
const TEXT_FIELD =
  'textarea:read-write, select, input:not([type=radio], [type=checkbox], [type=range])';
const PRESSABLE = 'button, a[href], summary, [role=button]';
/** The keys that an input of each other type has a use for. */
const INPUT_KEYS: Partial<Record<string, RegExp>> = {
  radio: /^Arrow/,
  checkbox: /^ $/,
  range: /^(Arrow|Page|Home|End)/,
};
/** Only these repeat when held. Any other would run on through the screens that follow. */
const MOVING_KEYS = /^(Arrow|Page|Backspace)/;
/** These only move about or go back, and going back asks before anything is lost. */
const HARMLESS_KEYS = /^(Arrow|Page|Home|End|Tab|Escape)/;
const MODIFIERS = /^(Shift|Control|Alt|Meta|CapsLock)/;

const registrations: Registration[] = [];
const openLayers: Layer[] = [];

function remove<Item>(items: Item[], item: Item): void {
  items.splice(items.indexOf(item), 1);
}

/** Binds keys for as long as the calling component lives. The newest binding of a key wins. */
export function useKeys(bindings: () => readonly KeyBinding[]): void {
  const layer = getContext<Layer | undefined>(LAYER);
  const registration = { layer, bindings, since: performance.now() };
  registrations.unshift(registration);
  onDestroy(() => {
    remove(registrations, registration);
  });
}

/** Binds 1 to the first of up to nine items, 2 to the second, and so on. */
export function numberKeys<Item>(
  items: readonly Item[],
  label: string,
  choose: (item: Item, index: number) => void,
): KeyBinding {
  return {
    keys: items.map((_, index) => `${index + 1}`),
    shown: `1–${items.length}`,
    label,
    run({ key }) {
      const index = Number(key) - 1;
      choose(itemAt(items, index), index);
    },
  };
}

/** Makes the calling component a dialog, which silences the keys beneath it while it is open. */
export function useKeyLayer(isOpen: () => boolean): void {
  const layer = setContext<Layer>(LAYER, { isOpen });
  $effect(() => {
    if (!layer.isOpen()) return;
    openLayers.push(layer);
    return () => {
      remove(openLayers, layer);
    };
  });
}

function activeRegistrations(): Registration[] {
  return registrations.filter(({ layer }) => layer === openLayers.at(-1));
}

/**
 * Notes which components a press would reach at this instant. The function that it gives lists
 * their bindings, strongest first, in the language of the moment.
 */
export function activeBindings(): () => KeyBinding[] {
  const active = activeRegistrations();
  return () =>
    active
      .flatMap(({ bindings }) => bindings())
      .sort((one, other) => Number(one.fallback ?? false) - Number(other.fallback ?? false));
}

/** Whether a control does something of its own on Enter. */
export function usesEnter(control: Element): boolean {
  return control.matches(`${TEXT_FIELD}, ${PRESSABLE}`);
}

function belongsToControl({ target, key }: KeyboardEvent, binding: KeyBinding): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (target.matches(TEXT_FIELD)) return true;
  if (target instanceof HTMLInputElement) {
    const checksRadio = key === ' ' && target.type === 'radio' && !target.checked;
    return checksRadio || (INPUT_KEYS[target.type]?.test(key) ?? false);
  }
  return target.matches(PRESSABLE) && (key === 'Enter' || key === ' ') && !binding.overButtons;
}

function reachedBy(event: KeyboardEvent, key = event.key): Reached | undefined {
  const chord = chordOf(key, event, isMac()).toLowerCase();
  const reached = activeRegistrations()
    .flatMap((owner) => owner.bindings().map((binding) => ({ binding, owner })))
    .filter(({ binding }) => binding.keys.some((one) => one.toLowerCase() === chord))
    .filter(({ binding }) => !belongsToControl(event, binding));
  return reached.find(({ binding }) => !binding.fallback) ?? reached[0];
}

function meaningOfKey(event: KeyboardEvent): Meaning | undefined {
  if (HARMLESS_KEYS.test(event.key)) return undefined;
  const reached = reachedBy(event);
  if (!reached) return /^(Enter| )$/.test(event.key) ? meaningOfControl(event.target) : undefined;
  const { means, label, harmless = false } = reached.binding;
  return {
    owner: means === undefined ? reached.owner : document,
    name: means ?? nameOnScreen(label),
    since: reached.owner.since,
    harmless,
  };
}

/** Every handler then reads `1` for AZERTY's `&`, and `r` for the Russian `к`. Typing is not touched. */
function nameKey(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.matches(TEXT_FIELD)) return;
  const keys = keysOf(event, isMac());
  const value = keys.find((key) => reachedBy(event, key)) ?? keys[0];
  Object.defineProperty(event, 'key', { value });
}

/** Runs before any control hears the key. */
function screenPress(event: KeyboardEvent): void {
  // An input method's keys are its own: its Esc closes no dialog, and its Enter sends no form.
  if (event.isComposing) event.stopImmediatePropagation();
  if (event.isComposing || MODIFIERS.test(event.key)) return;
  nameKey(event);
  const press = { input: event.key, time: event.timeStamp };
  if (isStray(press, meaningOfKey(event))) drop(event);
  // One button hands the focus to the next, and a held Enter would press them all.
  else if (event.repeat && event.key === 'Enter') event.preventDefault();
}

function runBinding(event: KeyboardEvent): void {
  if (event.defaultPrevented) return;
  const binding = reachedBy(event)?.binding;
  if (!binding) return;
  event.preventDefault();
  if (event.repeat && !MOVING_KEYS.test(event.key)) return;
  binding.run(event);
  if (binding.leadsOn) expectAnotherPress();
}

window.addEventListener('keydown', screenPress, true);
window.addEventListener('keydown', runBinding);
