import * as v from 'valibot';
import { formatCount } from '../../core/shared/numbers.ts';
import type { DataFolder } from './data-folder.ts';
import { describeCause } from './disk.ts';
import { setAside } from './pending-writes.ts';
import { parseVersioned } from './versioned.ts';

export interface JsonFormat<Data> {
  readonly name: string;
  readonly version: number;
  /** In bytes. */
  readonly limit: number;
  readonly schema: v.GenericSchema<unknown, Data>;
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
    const { name, version, limit, schema } = this.format;
    // Checked on the way out too, so that a fault here cannot write a file that reads as damaged.
    const data = change(this.read());
    v.assert(schema, data);
    this.#loaded = { data };
    if (this.#leftUntouched) return data;
    const bytes = Buffer.from(`${JSON.stringify({ version, data })}\n`);
    if (bytes.length <= limit) this.folder.replace(name, bytes);
    else
      this.folder.notify(
        `${name} is at its limit of ${formatCount(limit, 'byte')}, so changes to it are not saved.`,
      );
    return data;
  }

  #load(): Data {
    const { name, version, limit, schema, empty } = this.format;
    const file = this.folder.read(name, limit);
    if (!file.ok) {
      if (file.error.code === 'too-large') this.#setAside(file.error.message);
      else this.#leaveUntouched(file.error.message);
      return empty;
    }
    if (!file.value) return empty;
    const parsed = parseVersioned(
      new TextDecoder().decode(file.value),
      version,
      v.object({ data: schema }),
    );
    if (parsed.ok) return parsed.value.data;
    if (parsed.error.code === 'newer') this.#leaveUntouched(`${name} ${parsed.error.message}.`);
    else this.#setAside(`${name} ${parsed.error.message}.`);
    return empty;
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
