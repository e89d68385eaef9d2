/** Enough for every name of the largest roster. */
const MOST_REMEMBERED = 20_000;

/** `read`, run once for each text. A long log holds the same few names over and over. */
export function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(text, (value = read(text)));
    }
    return value;
  };
}
