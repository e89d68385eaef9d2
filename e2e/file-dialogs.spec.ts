import { mkdirSync } from 'node:fs';
import { button } from './support/arena.ts';
import { expect, test } from './support/game.ts';
import { openHeroes } from './support/heroes.ts';

test('a save dialog keeps the ending, and starts in the last folder after a restart', async ({
  game,
}) => {
  mkdirSync(game.path('stick'));
  const page = await game.launch();
  await openHeroes(page);
  await game.answerFileDialogs(game.path('stick/mine.csv'));
  await button(page, /^Export/).click();
  await expect.poll(() => game.read('windows.json')).toContain('stick');
  await game.quit();

  const again = await game.launch();
  await openHeroes(again);
  const asked = game.app.evaluate(
    ({ dialog }) =>
      new Promise((resolve) => {
        dialog.showSaveDialog = (...args: unknown[]) => {
          resolve(args[1]);
          return Promise.resolve({ canceled: true, filePath: '' });
        };
      }),
  );
  await button(again, /^Export/).click();
  expect(await asked).toEqual({
    defaultPath: game.path('stick/Heroes.csv'),
    filters: [{ name: 'CSV', extensions: ['csv'] }],
  });
});
