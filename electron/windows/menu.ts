import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Services } from '../services.ts';
import { changeSettings, showDataFolder } from '../shell-state.ts';
import { openSettings } from '../storage/player-files.ts';
import { openWindows } from './windows.ts';

function item(label: string, click: () => void, accelerator?: string): MenuItemConstructorOptions {
  return { label, click, accelerator };
}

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
  const template: MenuItemConstructorOptions[] = [
    {
      label: '&Game',
      submenu: [
        item('History', showHistory, 'CmdOrCtrl+Shift+H'),
        item('Open Data Folder', showDataFolder.bind(undefined, services)),
        { type: 'separator' },
        { role: 'close' },
        { role: 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'togglefullscreen' },
        item('Sound On or Off', toggleSound, 'CmdOrCtrl+Shift+M'),
      ],
    },
    {
      role: 'help',
      submenu: [item('Keys', showDialog('keys')), item('About Hero Arena', showDialog('about'))],
    },
  ];
  if (process.platform === 'darwin') template.unshift({ role: 'appMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
