import { createRequire } from 'node:module';

const PREFIX = 'game-icon:';

/**
 * Lets a module write `import musket from 'game-icon:musket'` and get that figure's path data, on
 * a grid of 512, so that only the figures in use are bundled.
 * @returns {import('vite').Plugin}
 */
export function gameIcons() {
  /** @type {{ icons: Record<string, { body: string } | undefined> } | undefined} */
  let collection;
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      collection ??= createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
      const name = id.slice(PREFIX.length + 1);
      const paths = [...(collection?.icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
      if (paths.length === 0) this.error(`game-icons has no figure named "${name}".`);
      // The absolute move keeps a later path that opens with a relative one in its place.
      return `export default ${JSON.stringify(paths.map(([, data]) => data).join('M0 0'))};`;
    },
  };
}
