import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import { describeError } from '../errors.ts';
import { isAppAddress } from '../security/app-scheme.ts';
import type { Requests } from './contract.ts';
import type { Handler, Handlers } from './handler.ts';
import { REQUEST_PIPE } from './pipes.ts';

const jsonOrNothing = v.optional(v.pipe(v.string(), v.parseJson()));

/** The window that asks, if it is the top frame of one of the game's own pages. */
function trustedCaller({ sender, senderFrame }: IpcMainInvokeEvent): Electron.BrowserWindow | null {
  const trusted = senderFrame === sender.mainFrame && isAppAddress(senderFrame.url);
  return trusted ? BrowserWindow.fromWebContents(sender) : null;
}

/** The one way into the main process: checks the sender, the channel and the payload. */
export function openGate(handlers: Handlers<Requests>): void {
  const byChannel = new Map<unknown, Handler<unknown, unknown>>(Object.entries(handlers));

  async function answer(
    event: IpcMainInvokeEvent,
    channel: unknown,
    payload: unknown,
  ): Promise<Result<unknown>> {
    const caller = trustedCaller(event);
    if (!caller) return fail('sender');
    const handler = byChannel.get(channel);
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

  ipcMain.handle(REQUEST_PIPE, async (event, channel: unknown, payload: unknown) =>
    JSON.stringify(await answer(event, channel, payload)),
  );
}
