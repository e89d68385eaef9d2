import { contextBridge, ipcRenderer, webFrame } from 'electron';
import type { Bridge, EventName } from './ipc/contract.ts';
import { ANSWER_PIPE, EVENT_PIPE, REQUEST_PIPE } from './ipc/pipes.ts';

const waiting = new Map<string, (answer: string) => void>();
let asked = 0;

ipcRenderer.on(ANSWER_PIPE, (_event, id: string, answer: string) => {
  waiting.get(id)?.(answer);
  waiting.delete(id);
});

const bridge: Bridge = {
  request: (channel, input) =>
    new Promise((resolve) => {
      // With the page's time, so that a page that is loaded again takes no answer of the last one's.
      const id = `${performance.timeOrigin} ${asked++}`;
      ipcRenderer.send(REQUEST_PIPE, id, channel, input);
      waiting.set(id, resolve);
    }),
  listen(listener) {
    ipcRenderer.on(EVENT_PIPE, (_event, name: EventName, payload: string | undefined) => {
      listener(name, payload);
    });
  },
  clearCache() {
    webFrame.clearCache();
  },
};

contextBridge.exposeInMainWorld('heroArena', bridge);
