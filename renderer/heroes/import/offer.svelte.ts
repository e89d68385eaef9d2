import { unplacedIn, type Columns } from '../../../core/roster/columns.ts';
import { editRoster, type RosterEdit } from '../../../core/roster/edit.ts';
import { parseRosterFile } from '../../../core/roster/parse.ts';
import type { RosterFile, Table } from '../../../core/roster/roster.ts';
import type { Failure, Result } from '../../../core/shared/result.ts';

/** A list that is offered for import. Mending it changes this copy, and never the player's file. */
export class Offer {
  file: Result<RosterFile>;
  isMended = $state(false);

  constructor(
    readonly name: () => string,
    content: Result<string | Uint8Array>,
  ) {
    this.file = $state.raw(content.ok ? parseRosterFile(content.value) : content);
  }

  /** The tables that have rows. */
  get tables(): Table[] {
    return this.file.ok ? this.file.value.tables.filter(({ samples }) => samples.length > 0) : [];
  }

  /** The first table whose headings do not say which column is which. */
  get unclearTable(): Table | undefined {
    return this.tables.find(({ line, headings, columns }) =>
      line === 0 ? headings.length > 0 : unplacedIn(columns).length > 0,
    );
  }

  /** Gives the cause if the edit is refused, else null. */
  edit(edit: RosterEdit): Failure | null {
    if (!this.file.ok) return this.file.error;
    const edited = editRoster(this.file.value, edit);
    if (!edited.ok) return edited.error;
    this.file = parseRosterFile(edited.value.bytes, this.file.value.tables[0].columns);
    this.isMended ||= edit.kind === 'mend';
    return null;
  }

  nameColumns({ line }: Table, columns: Columns): Failure | null {
    if (line > 0 || !this.file.ok) return this.edit({ kind: 'name-columns', line, columns });
    this.file = parseRosterFile(this.file.value.source.bytes, columns);
    return null;
  }
}
