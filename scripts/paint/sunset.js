import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { createServer } from 'vite';
import { fromRoot } from '../setup/project.js';

export const PICTURE = fromRoot('renderer/ui/scenery/pictures/sunset.jpg');
/** Of the drawing that the picture was painted from. */
export const FINGERPRINT = fromRoot('renderer/ui/scenery/pictures/sunset.sha256');

/** @param {string} svg */
export function fingerprintOf(svg) {
  return `${createHash('sha256').update(svg).digest('hex')}\n`;
}

/** Home's scene as an SVG file, from its component. */
export async function drawSunset() {
  const vite = await createServer({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot('renderer/ui/scenery'),
    plugins: [svelte({ configFile: false })],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, watch: null, ws: false },
  });
  try {
    const { render } = await vite.ssrLoadModule('svelte/server');
    const { default: Sunset } = await vite.ssrLoadModule('/scenes/Sunset.svelte');
    const { CANVAS, PICTURE_SIZE } = await vite.ssrLoadModule('/brush.ts');
    const shapes = render(Sunset).body.replace(/<!--.*?-->/g, '');
    const size = `width="${PICTURE_SIZE.width}" height="${PICTURE_SIZE.height}"`;
    const viewBox = `viewBox="0 0 ${CANVAS.width} ${CANVAS.height}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${viewBox}>${shapes}</svg>`;
  } finally {
    await vite.close();
  }
}
