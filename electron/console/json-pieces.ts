import { batchesOf } from '../../core/shared/work.ts';

/** A list for --json that is too long to hold as text. Each item takes its form as it is written. */
export class LongList<Item> {
  constructor(
    private readonly items: readonly Item[],
    private readonly toJson: (item: Item) => object,
  ) {}

  *pieces(): Generator<string> {
    let comma = '';
    yield '[';
    for (const batch of batchesOf(this.items)) {
      yield comma + JSON.stringify(batch.map(this.toJson)).slice(1, -1);
      comma = ',';
    }
    yield ']';
  }
}

/** Together, they are what `JSON.stringify` would give if each long list were an array. */
export function* jsonPieces(json: object): Generator<string> {
  const entries = Object.entries(json);
  if (!entries.some(([, value]) => value instanceof LongList)) {
    yield JSON.stringify(json);
    return;
  }
  for (const [place, [key, value]] of entries.entries()) {
    yield `${place === 0 ? '{' : ','}${JSON.stringify(key)}:`;
    yield* value instanceof LongList ? value.pieces() : [JSON.stringify(value)];
  }
  yield '}';
}
