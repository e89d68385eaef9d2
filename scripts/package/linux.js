import {
  chmodSync,
  cpSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { runStep, say } from '../setup/commands.js';
import { bytesIn } from '../setup/folders.js';
import { fromRoot, manifest } from '../setup/project.js';
import { ensureDpkg, LIBRARIES, NEWER_NAMES } from '../setup/system.js';
import { RELEASE_FOLDER } from './config.js';

const { name, version } = manifest;
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;
const ICON_SIZES = ['256x256', '512x512'];

export const DEB = path.join(RELEASE_FOLDER, `${name}_${version}_${ARCHITECTURE}.deb`);
export const TARBALL = path.join(RELEASE_FOLDER, `${name}-${version}-linux-${process.arch}.tar.gz`);

/** @param {string} library */
function underEitherName(library) {
  return NEWER_NAMES.has(library) ? `${NEWER_NAMES.get(library)} | ${library}` : library;
}

/** @param {number} bytes */
function controlFile(bytes) {
  const fields = {
    Package: name,
    Version: version,
    Architecture: ARCHITECTURE,
    Maintainer: manifest.author,
    'Installed-Size': Math.ceil(bytes / 1024),
    Depends: LIBRARIES.map(underEitherName).join(', '),
    Recommends: 'xdg-utils',
    Section: 'games',
    Priority: 'optional',
    Description: manifest.description,
  };
  return Object.entries(fields)
    .map(([field, value]) => `${field}: ${value}\n`)
    .join('');
}

/**
 * Lays out all that the .deb installs around the app. It has no install or removal scripts, so it
 * cannot touch a player's data.
 * @param {string} tree
 */
function addDebianFiles(tree) {
  /** @type {(source: string, place: string) => void} */
  const add = (source, place) => cpSync(fromRoot(source), path.join(tree, 'usr/share', place));
  add(`scripts/package/linux/${name}.desktop`, `applications/${name}.desktop`);
  add('dist/NOTICES.txt', `doc/${name}/copyright`);
  for (const size of ICON_SIZES) {
    add(`resources/icons/${size}.png`, `icons/hicolor/${size}/apps/${name}.png`);
  }
  const bytes = bytesIn(tree);
  for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(path.join(tree, folder));
  symlinkSync(`/opt/${name}/${name}`, path.join(tree, 'usr/bin', name));
  writeFileSync(path.join(tree, 'DEBIAN/control'), controlFile(bytes));
}

/**
 * Packs electron-builder's folder as a .tar.gz and a .deb, with the system's own tools.
 * @param {string} unpacked Is used up.
 */
export async function packLinux(unpacked) {
  await ensureDpkg();
  const tree = path.join(RELEASE_FOLDER, 'deb');
  const app = path.join(tree, 'opt', name);
  mkdirSync(path.dirname(app), { recursive: true });
  renameSync(unpacked, app);
  cpSync(fromRoot('scripts/package/linux', name), path.join(app, name));
  addDebianFiles(tree);
  await runStep(['chmod', '-R', 'u=rwX,go=rX', tree]);

  say('Packing the .tar.gz.');
  await runStep(['tar', '-czf', TARBALL, '--owner=0', '--group=0', '-C', path.dirname(app), name]);

  say('Packing the .deb.');
  // The sandbox needs this helper where the system forbids user namespaces, as Ubuntu does.
  chmodSync(path.join(app, 'chrome-sandbox'), 0o4755);
  await runStep(['dpkg-deb', '--root-owner-group', '-Zzstd', '-z9', '--build', tree, DEB]);
  rmSync(tree, { recursive: true });
}
