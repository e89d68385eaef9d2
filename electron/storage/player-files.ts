import {
  joinProfiles,
  PROFILE_MIGRATIONS,
  profilesSchema,
  type Profiles,
} from '../../core/players/profiles.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings.ts';
import { storedSettingsSchema } from '../../core/players/schemas.ts';
import type { DataFolder } from './data-folder.ts';
import { readContent } from './json-content.ts';
import { JsonFile, type JsonFormat } from './json-file.ts';

const PROFILES: JsonFormat<Profiles> = {
  name: 'profiles.json',
  migrations: PROFILE_MIGRATIONS,
  limit: 1_000_000,
  schema: profilesSchema,
  empty: [],
  join: joinProfiles,
};

export function openProfiles(folder: DataFolder): JsonFile<Profiles> {
  return new JsonFile(folder, PROFILES);
}

/** For the console, which leaves a file that it cannot read for the game to deal with. */
export function peekAtProfiles(folder: DataFolder): Profiles {
  const file = folder.read(PROFILES.name, PROFILES.limit);
  const content = file.ok && file.value ? readContent(file.value, PROFILES) : undefined;
  return content?.ok ? content.value.data : [];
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
