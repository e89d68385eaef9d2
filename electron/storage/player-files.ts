import {
  joinProfiles,
  PROFILE_MIGRATIONS,
  profilesSchema,
  type Profiles,
} from '../../core/players/profiles.ts';
import {
  DEFAULT_SETTINGS,
  storedSettingsSchema,
  type Settings,
} from '../../core/players/settings.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

export function openProfiles(folder: DataFolder): JsonFile<Profiles> {
  return new JsonFile<Profiles>(folder, {
    name: 'profiles.json',
    migrations: PROFILE_MIGRATIONS,
    limit: 1_000_000,
    schema: profilesSchema,
    empty: [],
    join: joinProfiles,
  });
}

export function openSettings(folder: DataFolder): JsonFile<Settings> {
  return new JsonFile(folder, {
    name: 'settings.json',
    migrations: [],
    limit: 100_000,
    schema: storedSettingsSchema,
    empty: DEFAULT_SETTINGS,
  });
}
