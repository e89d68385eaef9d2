import type { Game } from './game.ts';

/** Stops the calendar at noon on this day, in the main process and in the window. */
export async function setDay(game: Game, day: string): Promise<void> {
  const noon = `${day}T12:00`;
  await game.app.evaluate((_electron, time) => {
    globalThis.Date = new Proxy(Date, {
      construct: (Real, given: [string] | []) => new Real(given[0] ?? time),
    });
  }, noon);
  await game.app.context().clock.setFixedTime(noon);
}
