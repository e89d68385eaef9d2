import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Services } from '../services.ts';
import { changeSettings, showDataFolder } from '../shell-state.ts';
import { openSettings } from '../storage/player-files.ts';
import { t } from '../text.ts';
import { openWindows } from './windows.ts';

const SEPARATOR: Item = { type: 'separator' };

/** Electron's own labels for its roles are in English, whatever the language. */
function standard(role: RoleWithLabel): Item {
  return { role, label: t(`native.role.${role}`, { platform: process.platform }) };
}

type RoleWithLabel =
  | 'about'
  | 'services'
  | 'hide'
  | 'hideOthers'
  | 'unhide'
  | 'close'
  | 'quit'
  | 'undo'
  | 'redo'
  | 'cut'
  | 'copy'
  | 'paste'
  | 'delete'
  | 'selectAll'
  | 'togglefullscreen';

function macOsAppMenu(): Item {
  return {
    role: 'appMenu',
    submenu: [
      standard('about'),
      SEPARATOR,
      standard('services'),
      SEPARATOR,
      standard('hide'),
      standard('hideOthers'),
      standard('unhide'),
      SEPARATOR,
      standard('quit'),
    ],
  };
}

/** Called again when the language changes. */
export function installMenu(services: Services): void {
  const showHistory = (): void => {
    services.shared(openWindows).show('history');
  };
  const toggleSound = (): void => {
    changeSettings(services, { muted: !services.shared(openSettings).read().muted });
  };
  const showDialog = (dialog: 'keys' | 'about') => (): void => {
    services.send(services.shared(openWindows).inFront, 'shell:show-dialog', dialog);
  };
  const template: Item[] = [
    {
      label: t('native.menu.game'),
      submenu: [
        { label: t('native.menu.history'), click: showHistory, accelerator: 'CmdOrCtrl+Shift+H' },
        { label: t('native.menu.data-folder'), click: showDataFolder.bind(undefined, services) },
        SEPARATOR,
        standard('close'),
        standard('quit'),
      ],
    },
    {
      role: 'editMenu',
      label: t('native.menu.edit'),
      submenu: [
        standard('undo'),
        standard('redo'),
        SEPARATOR,
        standard('cut'),
        standard('copy'),
        standard('paste'),
        standard('delete'),
        SEPARATOR,
        standard('selectAll'),
      ],
    },
    {
      label: t('native.menu.view'),
      submenu: [
        standard('togglefullscreen'),
        { label: t('native.menu.sound'), click: toggleSound, accelerator: 'CmdOrCtrl+Shift+M' },
      ],
    },
    {
      role: 'help',
      label: t('native.menu.help'),
      submenu: [
        { label: t('native.menu.keys'), click: showDialog('keys') },
        { label: t('native.menu.about'), click: showDialog('about') },
      ],
    },
  ];
  if (process.platform === 'darwin') template.unshift(macOsAppMenu());
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
