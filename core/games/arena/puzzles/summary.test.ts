import { expect, test } from 'vitest';
import { dailyId } from './progress.ts';
import { blankRecord, withHint } from './records.ts';
import { summaryOf } from './summary.ts';

const TODAY = '2028-03-01';
const recordOf = (day) => blankRecord({ id: 'a', name: 'Ti' }, dailyId(day));

test.each([
  ['open', []],
  ['open', [withHint(recordOf('2028-02-29'))]],
  ['in-play', [withHint(recordOf(TODAY))]],
  ['in-play', [{ ...recordOf(TODAY), misses: 1 }]],
  ['won', [{ ...recordOf(TODAY), misses: 1, solved: { day: TODAY, team: ['A', 'B', 'C'] } }]],
])('today’s puzzle is %s', (state, records) => {
  expect(summaryOf(records, TODAY).today).toBe(state);
});
