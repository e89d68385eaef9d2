import type { Catalog, Message } from './message.ts';

/**
 * A catalog that parses an area's messages when the first of them is asked for, since a window's
 * first screen needs few. It can only be looked into, not listed.
 * @param areas JSON, by the part of a key before its first dot.
 */
export function lazyCatalog(areas: Readonly<Record<string, string>>): Catalog {
  const unread = new Map(Object.entries(areas));
  return new Proxy<Record<string, Message>>(
    {},
    {
      get(read, key: string): Message | undefined {
        const area = key.slice(0, key.indexOf('.'));
        const json = unread.get(area);
        if (json !== undefined) Object.assign(read, JSON.parse(json));
        unread.delete(area);
        return read[key];
      },
    },
  );
}
