import { catalog } from '../text/generated/notices.ts';
import type { FailureCode, FailureId, NoticeId } from '../text/generated/types.ts';
import type { ParamsArgument } from '../text/keys.ts';
import { ENGLISH } from '../text/locale.ts';
import { formatText, type Notice, type Params } from '../text/message.ts';

export type { Notice };

/** One code can have several sentences: `team-size` and `team-size.names` are both `team-size`. */
type CodeOf<Id> = Id extends `${infer Code}.${string}` ? Code : Id;

/** An expected failure: `code` is for programs, and the rest names the cause for a player. */
export interface Failure<Code extends FailureCode = FailureCode> extends Notice {
  readonly code: Code;
}

export type Result<Value, Error = Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Error };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** The value, where a failure could only be a bug. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function noticeOf(key: string, params: Params = {}): Notice {
  return { message: formatText({ catalog, locale: ENGLISH }, key, params), key, params };
}

/** The catalog's `notice.ID`: something to tell the player, or a cause to nest in a failure. */
export function notice<Id extends NoticeId>(
  id: Id,
  ...params: ParamsArgument<`notice.${Id}`>
): Notice;
export function notice(id: string, params?: Params): Notice {
  return noticeOf(`notice.${id}`, params);
}

/** The catalog's `failure.ID`. */
export function fail<Id extends FailureId>(
  id: Id,
  ...params: ParamsArgument<`failure.${Id}`>
): { readonly ok: false; readonly error: Failure<CodeOf<Id>> };
export function fail(id: FailureId, params?: Params): Result<never> {
  const code = id.split('.')[0] as FailureCode;
  return { ok: false, error: { code, ...noticeOf(`failure.${id}`, params) } };
}
