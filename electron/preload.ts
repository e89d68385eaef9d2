import { contextBridge, ipcRenderer, webFrame } from 'electron';
import type { Bridge, EventName } from './ipc/contract.ts';
import { EVENT_PIPE, REQUEST_PIPE } from './ipc/pipes.ts';

const bridge: Bridge = {
  request: (channel, input) => ipcRenderer.invoke(REQUEST_PIPE, channel, input),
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
