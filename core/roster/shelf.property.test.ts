import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameKey, parseName } from '../shared/names.ts';
import { seeded } from '../testing/properties.ts';
import { fileStemOf, fitName, freeName, nameInStem, parseRosterName } from './shelf.ts';

const awkward = fc.constantFrom(...'%<>:"/\\|?*.~$ 25Aé\n', 'con', 'NUL', 'com1', '..', '%2F');
const texts = fc.oneof(
  fc.string({ unit: awkward, maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 60, size: 'max' }),
);

test('any text gives a name that every system can store, and that reads back the same', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const name = fitName(text);
      const stem = fileStemOf(name);
      expect(parseName(name)).toEqual({ ok: true, value: name });
      expect(nameInStem(stem)).toBe(name);
      expect(stem).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^[.~ ]|[. ]$|^(con|nul|com1) *(\.|$)/iu);
      expect(new TextEncoder().encode(stem).length).toBeLessThanOrEqual(160);
    }),
    seeded(1000),
  );
});

test('a free name is a name, and is never one that is taken', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const taken: string[] = [];
      while (taken.length < 12) taken.push(freeName(fitName(text), taken));
      expect(new Set(taken.map(nameKey)).size).toBe(12);
      for (const name of taken) expect(parseName(name)).toEqual({ ok: true, value: name });
    }),
    seeded(),
  );
});

test('a typed name is refused if another roster has it in any letter case', () => {
  expect(parseRosterName(' DRAGONS ', ['Dragons'])).toMatchObject({
    error: { message: 'Another roster already has this name.' },
  });
});
