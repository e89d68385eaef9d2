import { afterEach, expect, test } from 'vitest';
import { fail } from '../../core/shared/result.ts';
import {
  formatChance,
  formatDate,
  formatList,
  formatSigned,
  formatStamp,
  formatWhole,
} from './format.ts';
import { say, setLanguage, t } from './text.ts';

const samples = () => [
  formatSigned(-1234.505),
  formatWhole(1_000_000),
  formatChance({ value: 0.99999999, certain: false }),
  formatList(['1', '2', '3'], 'or'),
  formatDate('2021-06-14', { day: 'numeric', month: 'long' }),
];

afterEach(() => setLanguage('en'));

test.each([
  ['en', '2021-06-04 13:05:09', '1,000,000', '>99.99%'],
  ['vi', '04/06/2021 13:05:09', '1.000.000', '>99,99%'],
  ['tr', '04.06.2021 13:05:09', '1.000.000', '>%99,99'],
])('%s writes %s, %s and %s', async (tag, stamp, whole, chance) => {
  await setLanguage(tag);
  expect(formatStamp('2021-06-04 13:05:09')).toBe(stamp);
  expect(samples().slice(1, 3)).toEqual([whole, chance]);
});

test('numbers, lists and dates follow the language', async () => {
  expect(samples()).toEqual(['−1234.51', '1,000,000', '>99.99%', '1, 2 or 3', '14 June']);
  await setLanguage('en-XA');
  expect(samples()).toEqual(['−1234,51', '1.000.000', '>99,99%', '1, 2 ή 3', '14 Ιουνίου']);
});

test('a failure is shown in the language, and keeps its English for programs', async () => {
  await setLanguage('en-XA');
  const { error } = JSON.parse(JSON.stringify(fail('name-long', { limit: 40, length: 41 })));
  expect(error).toMatchObject({
    code: 'name-long',
    message: 'A name has at most 40 characters; this one has 41.',
  });
  expect(say(error)).toMatch(/^[^a-z]+40[^a-z]+41\.$/i);
});

test('the language that was chosen last wins', async () => {
  await Promise.all([setLanguage('en-XA'), setLanguage('en')]);
  expect(t('common.back')).toBe('Back');
});
