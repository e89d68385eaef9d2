export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];
export type Sides<Value> = Readonly<Record<Side, Value>>;

export function otherSide(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}

export function bySide<Value>(valueOf: (side: Side) => Value): Sides<Value> {
  return { a: valueOf('a'), b: valueOf('b') };
}
