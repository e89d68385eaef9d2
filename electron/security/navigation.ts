import { app } from 'electron';

/** No page may navigate, open a window or embed another page. */
export function forbidNavigation(): void {
  const refuse = (event: { preventDefault(): void }): void => {
    event.preventDefault();
  };
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', refuse);
    contents.on('will-attach-webview', refuse);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
