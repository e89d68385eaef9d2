import type { Session } from 'electron';

/** The game needs no permission: even copying goes through the main process. */
export function denyPermissions(session: Session): void {
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, answer) => {
    answer(false);
  });
}
