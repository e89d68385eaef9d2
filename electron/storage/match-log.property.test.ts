import fc from 'fast-check';
import { appendFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BARE_LINE, FULL_LINE } from '../../core/testing/log-samples.ts';
import { seeded } from '../../core/testing/properties.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { MatchLog } from './match-log.ts';

const PIECES = [FULL_LINE, BARE_LINE, FULL_LINE.slice(0, 60), '\n', '\r', '\r\n', '\0', '\uFEFF'];
const anyBytes = fc.oneof(
  fc.constantFrom(...PIECES).map((text) => Buffer.from(text)),
  fc.constantFrom(Buffer.of(0xff, 0xfe), Buffer.of(0xfe, 0xff)),
  fc.uint8Array(),
);

it('reads any bytes the same in steps as at once, and finds the match that follows them', async () => {
  const folder = new DataFolder(temporaryFolder());
  await fc.assert(
    fc.asyncProperty(fc.array(anyBytes), async (pieces) => {
      const log = new MatchLog(folder);
      writeFileSync(log.path, '');
      for (const piece of [...pieces, `\n${FULL_LINE.replace('2021', '2030')}\n`]) {
        appendFileSync(log.path, piece);
        await log.read();
      }
      const history = await log.read();
      expect(history).toEqual(await new MatchLog(folder).read());
      expect(history.matches[0]?.clockMs).toBe(Date.UTC(2030, 5, 14, 13, 5, 9));
      for (const { id } of history.matches) expect(await log.match(id)).toBeDefined();
    }),
    seeded(100),
  );
});
