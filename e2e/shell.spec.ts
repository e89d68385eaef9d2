import { checkScreen } from './support/check-screen.ts';
import { test } from './support/game.ts';

test('opens both windows', async ({ game }) => {
  await checkScreen(await game.launch(), 'home');
  await checkScreen(await game.openHistory(), 'history');
});
