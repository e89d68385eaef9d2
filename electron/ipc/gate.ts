import { BrowserWindow, ipcMain, type IpcMainEvent } from 'electron';
import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import { describeError } from '../errors.ts';
import { isAppAddress } from '../security/app-scheme.ts';
import type { Requests } from './contract.ts';
import type { Handler, Handlers } from './handler.ts';
import { ANSWER_PIPE, REQUEST_PIPE } from './pipes.ts';

const jsonOrNothing = v.optional(v.pipe(v.string(), v.parseJson()));

/** The window that asks, if it is the top frame of one of the game's own pages. */
function trustedCaller({ sender, senderFrame }: IpcMainEvent): Electron.BrowserWindow | null {
  const trusted = senderFrame === sender.mainFrame && isAppAddress(senderFrame.url);
  return trusted ? BrowserWindow.fromWebContents(sender) : null;
}

type ByChannel = ReadonlyMap<unknown, Handler<unknown, unknown>>;

/**
 * The one way into the main process: checks the sender, the channel and the payload.
 * @param state Answers the one request that a page needs for its first frame.
 * @param loadHandlers Called once, after that answer, so that it runs while the page is drawn.
 */
export function openGate(
  state: () => Requests['shell:state']['output'],
  loadHandlers: () => Promise<Handlers<Requests>>,
): void {
  const first: Handler<unknown, unknown> = { input: v.undefined(), run: state };
  let loading: Promise<ByChannel> | undefined;

  async function load(): Promise<ByChannel> {
    await setImmediate();
    return new Map(Object.entries(await loadHandlers()));
  }

  /** Requests that have to wait are still handled in their order. */
  async function handlerOf(channel: unknown): Promise<Handler<unknown, unknown> | undefined> {
    if (loading) return (await loading).get(channel);
    loading = load();
    return channel === 'shell:state' ? first : (await loading).get(channel);
  }

  async function answer(
    event: IpcMainEvent,
    channel: unknown,
    payload: unknown,
  ): Promise<Result<unknown>> {
    const caller = trustedCaller(event);
    if (!caller) return fail('sender');
    const handler = await handlerOf(channel);
    if (!handler) return fail('channel', { channel: String(channel) });
    const input = v.safeParse(v.pipe(jsonOrNothing, handler.input), payload, { abortEarly: true });
    if (!input.success)
      return fail('payload', { channel: String(channel), details: v.summarize(input.issues) });
    try {
      return ok(await handler.run(input.output, caller));
    } catch (error) {
      return fail('unexpected', { channel: String(channel), details: describeError(error) });
    }
  }

  ipcMain.on(REQUEST_PIPE, (event, id: unknown, channel: unknown, payload: unknown) => {
    void answer(event, channel, payload).then((result) => {
      if (!event.sender.isDestroyed()) event.reply(ANSWER_PIPE, id, JSON.stringify(result));
    });
  });
}
