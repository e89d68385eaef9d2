import * as v from 'valibot';
import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type { Roster } from '../../core/roster/roster.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

const copySchema = v.object({ heroes: v.number(), base64: v.string() });
type Copy = v.InferOutput<typeof copySchema>;

/** The list in use is usually the newest good one, and the one worth restoring is the one before. */
const COPIES = 2;

function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('base64');
}

/** The last good versions of ListHero.txt, byte for byte. */
export class LastGoodList {
  readonly #file: JsonFile<Copy[]>;

  constructor(folder: DataFolder) {
    this.#file = new JsonFile(folder, {
      name: 'last-good-heroes.json',
      migrations: [],
      limit: 3 * MAX_ROSTER_BYTES,
      schema: v.array(copySchema),
      empty: [],
      // This PC's lists stay the newest.
      join: (mine, theirs) => [
        ...new Map([...mine, ...theirs].map((copy) => [copy.base64, copy])).values(),
      ],
    });
  }

  /** A list is good if it has heroes, and no problem that came with the loss of any. */
  consider(bytes: Uint8Array, { heroes, problems }: Roster): void {
    const [newest] = this.#file.read();
    const isDamaged = problems.length > 0 && heroes.length < (newest?.heroes ?? 0);
    const base64 = toBase64(bytes);
    if (heroes.length === 0 || isDamaged || base64 === newest?.base64) return;
    this.#file.update((copies) => [{ heroes: heroes.length, base64 }, ...copies].slice(0, COPIES));
  }

  /** The newest good list that is not the present one. */
  otherThan(present: Uint8Array | null): { heroes: number; bytes: Uint8Array } | undefined {
    const base64 = present && toBase64(present);
    const copy = this.#file.read().find((kept) => kept.base64 !== base64);
    return copy && { heroes: copy.heroes, bytes: Buffer.from(copy.base64, 'base64') };
  }
}
