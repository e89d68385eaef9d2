import type { Result } from '../../core/shared/result.ts';
import type { Bridge, Channel, EventName, Events, Requests } from '../../electron/ipc/contract.ts';

declare const heroArena: Bridge;

type Arguments<Name extends Channel> = undefined extends Requests[Name]['input']
  ? [input?: Requests[Name]['input']]
  : [input: Requests[Name]['input']];

/** Asks the main process. Only an unexpected error rejects, and the shell shows it if nobody else does. */
export async function request<Name extends Channel>(
  channel: Name,
  ...[input]: Arguments<Name>
): Promise<Requests[Name]['output']> {
  const text = await heroArena.request(channel, JSON.stringify(input));
  const reply = JSON.parse(text) as Result<Requests[Name]['output']>;
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.value;
}

const listeners = new Set<(name: EventName, payload: unknown) => void>();

heroArena.listen((name, text) => {
  const payload: unknown = text === undefined ? undefined : JSON.parse(text);
  for (const listener of [...listeners]) listener(name, payload);
});

/** Gives the function that ends the subscription, so that an effect can return it. */
export function subscribe<Name extends EventName>(
  event: Name,
  handle: (payload: Events[Name]) => void,
): () => void {
  const listener = (name: EventName, payload: unknown): void => {
    if (name === event) handle(payload as Events[Name]);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function clearCache(): void {
  heroArena.clearCache();
}
