/** An expected failure: `code` is for programs, `message` names the cause for a player. */
export interface Failure<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export type Result<Value, Error = Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Error };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<Code extends string>(
  code: Code,
  message: string,
): Result<never, Failure<Code>> {
  return { ok: false, error: { code, message } };
}
