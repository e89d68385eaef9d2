import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export function fromRoot(...parts) {
  return path.join(root, ...parts);
}

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** @type {Record<'name' | 'productName' | 'version' | 'description' | 'author' | 'license' | 'main', string>} */
export const manifest = readJson(fromRoot('package.json'));
