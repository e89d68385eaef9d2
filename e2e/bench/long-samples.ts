// The data of a very long career, made by repeating a little of it under new times and ids.
import { start } from '../../core/games/campaign/actions.ts';
import { playRun, tactician } from '../../core/games/campaign/bots/bot.ts';
import { CAMPAIGN } from '../../core/games/campaign/run.ts';
import { start as startDice } from '../../core/games/duel/dice/game.ts';
import { DICE_DUEL } from '../../core/games/duel/dice/run.ts';
import { KINDS } from '../../core/games/duel/rules.ts';
import { DUEL } from '../../core/games/duel/run.ts';
import { SURVIVAL } from '../../core/games/survival/run.ts';
import { newPlayerId } from '../../core/players/identity.ts';
import type { RunGame } from '../../core/runs/game.ts';
import type { Run } from '../../core/runs/run.ts';
import { itemAt, range } from '../../core/shared/lists.ts';
import { diceSetup, exampleDice, exampleDuel, playDiceFight } from '../../core/testing/duel.ts';
import { sampleLog } from '../../core/testing/log-samples.ts';
import { filedRuns } from '../../core/testing/runs.ts';
import { exampleRun, neverFlee, playedOut } from '../../core/testing/survival.ts';

const FIRST_MS = Date.UTC(2021, 5, 14);
const DIFFERENT_MATCHES = 2000;
const DIFFERENT_RUNS = 10;

function logTime(minute: number): string {
  const [year, month, day, hour, minutes] = new Date(FIRST_MS + minute * 60_000)
    .toISOString()
    .split(/\D/);
  return `<${[hour, minutes, '00', day, month, year].join('/')}>`;
}

/** One match a minute. `matches` is a multiple of 2,000. */
export function longLog(matches: number): Uint8Array {
  const lines = sampleLog(DIFFERENT_MATCHES).map((line) => line.slice(line.indexOf('>') + 1));
  const blocks = range(matches / DIFFERENT_MATCHES).map((block) =>
    Buffer.from(
      lines.map((line, place) => `${logTime(block * DIFFERENT_MATCHES + place)}${line}\n`).join(''),
    ),
  );
  return Buffer.concat(blocks);
}

function runOfEachGame(seed: string): (readonly [RunGame, Run])[] {
  const campaign = { seed, level: 1, opened: [] };
  const { actions } = playRun(start(campaign), tactician);
  const dice = diceSetup(seed, { a: 'elf', b: 'dwarf' }, 'random');
  const fight = playDiceFight(startDice(dice), { a: 'random', b: 'random' });
  return [
    [CAMPAIGN, { ...exampleRun(), variant: 'campaign', setup: campaign, actions }],
    [SURVIVAL, playedOut(exampleRun({ seed }), neverFlee('river'))],
    [DUEL, exampleDuel({ seed, actions: KINDS.map((kind) => ({ kind, name: 'Rival' })) })],
    [DICE_DUEL, exampleDice(dice, [...fight.actions, 'abandon'])],
  ];
}

/** Ti's ended runs for games.jsonl, in equal shares of four games. */
export function manyRuns(runs: number): string {
  const samples = range(DIFFERENT_RUNS).flatMap((number) => runOfEachGame(`BENCH-${number}`));
  const playerId = newPlayerId('Ti');
  return range(runs)
    .map((number) => {
      const [game, run] = itemAt(samples, number % samples.length);
      const time = { epochMs: FIRST_MS + number * 3_600_000, offset: 420 };
      return filedRuns(game, { ...run, id: String(number), playerId, started: time, played: time });
    })
    .join('');
}
