import { basename } from 'node:path';
import * as v from 'valibot';
import { formatRoster } from '../../../core/roster/format.ts';
import { figureChoiceSchema, heroListSchema } from '../../../core/roster/hero-schema.ts';
import { decodeText } from '../../../core/shared/decode-text.ts';
import { ok } from '../../../core/shared/result.ts';
import { nameSchema } from '../../../core/shared/schemas.ts';
import { MAX_CODE_LENGTH } from '../../../core/sharing/limits.ts';
import type { Services } from '../../services.ts';
import { readFileWithin } from '../../storage/read-file.ts';
import { addRoster } from '../../storage/shelf.ts';
import { t } from '../../text.ts';
import { chooseFile, exportFile } from '../../windows/file-dialogs.ts';
import type { SharingRequests } from '../channels/sharing.ts';
import type { Handlers } from '../handler.ts';

const ENDING = 'hero';

export function sharingHandlers(services: Services): Handlers<SharingRequests> {
  return {
    'sharing:save': {
      input: v.object({
        kind: v.picklist(['match', 'run', 'seed', 'puzzle', 'roster']),
        code: v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH)),
      }),
      run: ({ kind, code }, caller) =>
        exportFile(services, caller, `${kind}.${ENDING}`, () => Buffer.from(code)),
    },
    'sharing:add-roster': {
      input: v.object({
        name: nameSchema,
        heroes: heroListSchema,
        figures: v.array(figureChoiceSchema),
      }),
      run: ({ name, heroes, figures }) =>
        addRoster(services.folder, { name, bytes: Buffer.from(formatRoster(heroes)), figures }),
    },
    'sharing:choose': {
      input: v.undefined(),
      async run(_, caller) {
        const path = await chooseFile(services, caller, [
          { name: t('native.codes'), extensions: [ENDING, 'txt'] },
        ]);
        if (path === undefined) return null;
        const bytes = readFileWithin(path, MAX_CODE_LENGTH);
        const text = bytes.ok ? ok(decodeText(bytes.value ?? new Uint8Array())) : bytes;
        return { name: basename(path), text };
      },
    },
  };
}
