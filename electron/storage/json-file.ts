import * as v from 'valibot';
import { formatCount } from '../../core/shared/numbers.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';
import { setAside } from './pending-writes.ts';
import { statFile } from './read-file.ts';
import { migrate, parseEnvelope, versionOf, type Versioned } from './versioned.ts';

export interface JsonFormat<Data> extends Versioned<Data> {
  readonly name: string;
  /** In bytes. */
  readonly limit: number;
  /** What the file holds before it is first written. */
  readonly empty: Data;
}

/** A saved file of the form `{ version, data }`, read when first needed and saved at each change. */
export class JsonFile<Data> {
  #loaded: { data: Data } | undefined;
  /** Set when saving would destroy something that this version could not read. */
  #leftUntouched = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly format: JsonFormat<Data>,
  ) {}

  read(): Data {
    this.#loaded ??= { data: this.#load() };
    return this.#loaded.data;
  }

  update(change: (data: Data) => Data): Data {
    const { name, limit, schema } = this.format;
    // Checked on the way out too, so that a fault here cannot write a file that reads as damaged.
    const data = change(this.read());
    v.assert(schema, data);
    this.#loaded = { data };
    if (this.#leftUntouched) return data;
    const bytes = Buffer.from(`${JSON.stringify({ version: versionOf(this.format), data })}\n`);
    if (bytes.length <= limit) this.folder.replace(name, bytes);
    else
      this.folder.notify(
        `${name} is at its limit of ${formatCount(limit, 'byte')}, so changes to it are not saved.`,
      );
    return data;
  }

  #load(): Data {
    const { name, limit, empty } = this.format;
    const file = this.folder.read(name, limit);
    if (!file.ok) {
      if (file.error.code === 'too-large') this.#setAside(file.error.message);
      else this.#leaveUntouched(file.error.message);
      return empty;
    }
    if (!file.value) return empty;
    const stored = parseEnvelope(new TextDecoder().decode(file.value));
    const parsed = stored.ok ? migrate(stored.value, this.format) : stored;
    if (stored.ok && parsed.ok) {
      const { version } = stored.value;
      if (version < versionOf(this.format)) this.#keepBeforeMigration(version, file.value);
    }
    if (parsed.ok) return parsed.value;
    if (parsed.error.code === 'newer') this.#leaveUntouched(`${name} ${parsed.error.message}.`);
    else this.#setAside(`${name} ${parsed.error.message}.`);
    return empty;
  }

  #keepBeforeMigration(version: number, bytes: Uint8Array): void {
    const copy = `copies/${this.format.name.replace(/\.json$/, `.version-${version}.json`)}`;
    if (!statFile(this.folder.pathOf(copy))) this.folder.replace(copy, bytes);
  }

  #setAside(cause: string): void {
    try {
      const aside = setAside(this.folder.pathOf(this.format.name), 'damaged');
      this.folder.notify(`${cause} It is kept as ${aside}, and the game starts a new one.`);
    } catch (error) {
      this.#leaveUntouched(`${cause} It could not be set aside: ${describeCause(error)}.`);
    }
  }

  #leaveUntouched(cause: string): void {
    this.#leftUntouched = true;
    this.folder.notify(
      `${cause} It is left untouched, and changes to it last only until you quit.`,
    );
  }
}
