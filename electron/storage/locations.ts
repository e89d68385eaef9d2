import { homedir } from 'node:os';
import { join } from 'node:path';

/** Electron's `appData`, worked out here so that the console finds it under plain Node. */
function perUserFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  if (process.platform === 'win32') return APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return XDG_CONFIG_HOME === undefined || XDG_CONFIG_HOME === ''
    ? join(homedir(), '.config')
    : XDG_CONFIG_HOME;
}

export function defaultDataFolder(): string {
  return join(perUserFolder(), 'Hero Arena', 'data');
}
