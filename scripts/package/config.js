import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fromRoot, manifest } from '../setup/project.js';

export const RELEASE_FOLDER = fromRoot('release');

/**
 * electron-builder's settings, for all three platforms.
 * @param {{ folder: string, version: string }} electron
 * @returns {import('electron-builder').Configuration}
 */
export function builderConfig(electron) {
  const icon = fromRoot('resources/icons/512x512.png');
  return {
    appId: 'app.heroarena.game',
    copyright: `Copyright © ${manifest.author}`,
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    directories: { output: RELEASE_FOLDER },
    publish: null,

    electronDist: electron.folder,
    electronVersion: electron.version,
    electronLanguages: ['en-US', ...readdirSync(fromRoot('resources/messages'))],
    extraResources: [{ from: fromRoot('dist/NOTICES.txt'), to: 'NOTICES.txt' }],
    // Every library is bundled, so there is nothing to install, rebuild or collect.
    beforeBuild: () => Promise.resolve(false),
    afterPack({ appOutDir, packager }) {
      rmSync(path.join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
    },
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      // Setting fuses breaks the signature without which Apple silicon runs nothing.
      resetAdHocDarwinSignature: true,
    },

    // electron-builder's own .deb and .tar.gz download tools, so linux.js packs this folder.
    linux: { target: 'dir', executableName: `${manifest.name}-bin` },
    win: { target: 'nsis', icon, executableName: manifest.name },
    nsis: {
      oneClick: false,
      allowToChangeInstallationDirectory: true,
      deleteAppDataOnUninstall: false,
    },
    mac: { target: 'dmg', icon, category: 'public.app-category.strategy-games' },
  };
}
