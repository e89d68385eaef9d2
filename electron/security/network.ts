import type { Session } from 'electron';

/** A second wall behind the Content-Security-Policy, which also holds for the main process. */
export function blockNetwork(session: Session): void {
  // The spell checker downloads its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    (_details, answer) => {
      answer({ cancel: true });
    },
  );
}
