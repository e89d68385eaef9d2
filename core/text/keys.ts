import type { Messages } from './generated/types.ts';

export type MessageKey = keyof Messages;

/** What any of these messages may need: a key built from an id must suit every id. */
export type ParamsOf<Key extends MessageKey> = {
  [One in Key]: (params: Messages[One]) => void;
}[Key] extends (params: infer All) => void
  ? All
  : never;

export type ParamsArgument<Key extends MessageKey> = [keyof ParamsOf<Key>] extends [never]
  ? []
  : [params: ParamsOf<Key>];

/** The key of a message with no parameters, as a table of labels holds it. */
export type PlainKey = {
  [Key in MessageKey]: [keyof Messages[Key]] extends [never] ? Key : never;
}[MessageKey];
