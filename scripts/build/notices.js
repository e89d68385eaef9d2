import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, manifest, readJson } from '../setup/project.js';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENSE_FILE = /^licen[cs]e/i;

/** The icon set's package does not say who drew which figure, so all of its artists are named. */
const FIGURES = `Figures from game-icons.net (CC-BY-3.0)

Icons made by Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue,
Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll,
Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007,
DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq,
Caro Asercion and the other contributors to https://game-icons.net. The game recolors them.

Creative Commons Attribution 3.0 Unported: https://creativecommons.org/licenses/by/3.0/`;

/**
 * Notes the folder of each package that has code or a file, such as a font, in the bundle.
 * @param {Set<string>} folders
 * @returns {import('vite').Plugin}
 */
export function collectPackages(folders) {
  return {
    name: 'collect-packages',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      for (const source of sources.filter((id) => !id.startsWith('\0'))) {
        const [folder] = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/')) ?? [];
        if (folder) folders.add(path.resolve(this.environment.config.root, folder));
      }
    },
  };
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = readJson(path.join(folder, 'package.json'));
  const file = readdirSync(folder).find((entry) => LICENSE_FILE.test(entry));
  const text = file ? readFileSync(path.join(folder, file), 'utf8') : '';
  return `${name} ${version} (${license ?? 'see below'})\n\n${text}`.trim();
}

/** @param {Iterable<string>} folders Of the bundled packages. */
export function formatNotices(folders) {
  const own = `${manifest.productName}\n\n${readFileSync(fromRoot('LICENSE'), 'utf8').trim()}`;
  const packages = [...new Set([...folders].map(noticeOf))].sort();
  return `${[own, FIGURES, ...packages].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
