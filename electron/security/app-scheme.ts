import { protocol } from 'electron';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const SCHEME = 'app';
const HOST = 'game';
export const PAGE_ADDRESSES = {
  game: `${SCHEME}://${HOST}/index.html`,
  history: `${SCHEME}://${HOST}/history.html`,
};
const NOT_FOUND = { statusCode: 404, data: Buffer.of() };

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Svelte writes `style` attributes. They cannot load anything that this policy does not allow.
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.jpg', 'image/jpeg'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

/** By protocol and host, since Node gives a custom scheme the origin "null". */
export function isAppAddress(address: string): boolean {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function responseTo(url: string, root: string, language: string): Electron.ProtocolResponse {
  // URL has resolved any "..", and the path is not decoded, so it cannot leave the root.
  const { pathname } = new URL(url);
  const type = CONTENT_TYPES.get(extname(pathname));
  if (!isAppAddress(url) || !type) return NOT_FOUND;
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    // So that the catalog arrives beside the first script, and not once that has asked for it.
    ...(pathname.endsWith('.html') && { Link: `</messages/${language}.js>; rel=modulepreload` }),
  };
  try {
    return { headers, data: readFileSync(join(root, pathname)) };
  } catch {
    return NOT_FOUND;
  }
}

/** Not with `protocol.handle`, which loads Node's fetch classes and so adds a tenth to the launch. */
export function serveRenderer(root: string, language: () => string): void {
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    respond(responseTo(url, root, language()));
  });
}
