import { expect, test } from 'vitest';
import { chooseLanguage, LANGUAGE_NAMES } from './languages.ts';

test('each language is offered under its own name', () => {
  expect(LANGUAGE_NAMES).toEqual({ en: 'English', tr: 'Türkçe', vi: 'Tiếng Việt' });
});

test.each([
  ['system', ['tr-TR', 'en'], 'tr'],
  ['system', ['vi_VN.UTF-8'], 'vi'],
  ['system', ['de-DE', 'vi', 'en-US'], 'vi'],
  ['system', ['en-GB', 'tr'], 'en'],
  ['system', ['de', 'constructor'], 'en'],
  ['system', [], 'en'],
  ['vi', ['tr'], 'vi'],
  ['en', ['tr'], 'en'],
  ['ja', ['tr'], 'tr'],
])('the choice %s, on a system that prefers %j, gives %s', (choice, preferred, tag) => {
  expect(chooseLanguage(choice, preferred)).toBe(tag);
});
