import { profilesSchema, type Profiles } from '../../core/players/profiles.ts';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../core/players/settings.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

export function openProfiles(folder: DataFolder): JsonFile<Profiles> {
  return new JsonFile(folder, {
    name: 'profiles.json',
    migrations: [],
    limit: 1_000_000,
    schema: profilesSchema,
    empty: [],
  });
}

export function openSettings(folder: DataFolder): JsonFile<Settings> {
  return new JsonFile(folder, {
    name: 'settings.json',
    migrations: [],
    limit: 100_000,
    schema: settingsSchema,
    empty: DEFAULT_SETTINGS,
  });
}
