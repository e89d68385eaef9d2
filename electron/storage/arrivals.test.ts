import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatLogLine } from '../../core/history/log-line.ts';
import { signIn } from '../../core/players/profiles.ts';
import { FULL_RECORD, sampleLog } from '../../core/testing/log-samples.ts';
import { faultyDisk } from '../testing/faulty-disk.ts';
import { messagesOf } from '../testing/messages.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { FollowedFolder, LIST_FOLDERS } from './followed-folder.ts';
import { FollowedLines } from './followed-lines.ts';
import { FollowedList } from './followed-list.ts';
import { openHeroFigures } from './hero-figures.ts';
import { LOG_LINES, MatchLog } from './match-log.ts';
import { openProfiles, openSettings } from './player-files.ts';
import { openPuzzleFile, PuzzleRecords } from './puzzle-records.ts';

const RELEASED = join(import.meta.dirname, '..', '..', 'e2e', 'released-data', '1');

/** A folder's files, as an open game has them. */
function openGame(path = temporaryFolder(), disk = fs) {
  const folder = new DataFolder(path, disk);
  const [profiles, settings] = [openProfiles(folder), openSettings(folder)];
  const puzzles = new PuzzleRecords(openPuzzleFile(folder), profiles);
  const figures = openHeroFigures(folder);
  folder.follow(LOG_LINES.name, new FollowedLines(folder, LOG_LINES));
  folder.follow('ListHero.txt', new FollowedList(folder));
  for (const name of LIST_FOLDERS) folder.follow(name, new FollowedFolder(folder, name));
  onTestFinished(folder.watch());
  const arrived = new Set();
  folder.on('arrived', (name) => arrived.add(name));
  return {
    folder,
    profiles,
    settings,
    puzzles,
    figures,
    arrived,
    log: new MatchLog(folder),
    signIn: (name) => profiles.update((known) => signIn(known, name).value)[0],
    names: () => profiles.read().map(({ name }) => name),
    notices: () => messagesOf(folder.notices),
    read: (name) => fs.readFileSync(folder.pathOf(name), 'utf8'),
    write: (name, content) => fs.writeFileSync(folder.pathOf(name), content),
    settle: () => [folder.poll(), folder.poll()],
  };
}

describe('a backup copied over an open game', () => {
  function playAndRestore() {
    const game = openGame();
    const ti = game.signIn('Ti');
    game.puzzles.countHint(ti, 'speed-2', '2027-01-01');
    game.signIn('Teo');
    game.settings.update((settings) => ({ ...settings, musicVolume: 0.1 }));
    game.figures.update(() => [['Troll', 'fox']]);
    game.log.append(FULL_RECORD);
    game.log.append(FULL_RECORD);
    expect(game.arrived).toEqual(new Set());
    fs.cpSync(RELEASED, game.folder.path, { recursive: true });
    return { game, ti };
  }

  test('is joined before the very next write, and signs nobody out', () => {
    const { game, ti } = playAndRestore();
    game.puzzles.countHint(ti, 'speed-3', '2027-01-01');
    const later = openGame(game.folder.path);
    expect(later.names()).toEqual(['Teo', 'Ti', 'Hỏa']);
    expect(later.puzzles.of(ti)).toMatchObject([
      { puzzle: 'speed-1', solved: { day: '2026-12-25' } },
      { puzzle: 'speed-2', hints: 1 },
      { puzzle: 'speed-3', hints: 1 },
    ]);
  });

  test('is joined unasked, and what cannot be joined is kept as a copy', async () => {
    const { game } = playAndRestore();
    game.settle();
    expect([...game.arrived].sort()).toEqual([
      'Log.txt',
      'figures.json',
      'profiles.json',
      'puzzles.json',
      'settings.json',
    ]);
    const later = openGame(game.folder.path);
    expect(later.figures.read()).toEqual([
      ['Rồng Lửa', 'scorpion'],
      ['Troll', 'fox'],
    ]);
    expect((await later.log.read()).matches).toHaveLength(4);
    expect(later.settings.read()).toMatchObject({ muted: true, musicVolume: 0.4 });
    expect(JSON.parse(game.read('settings.replaced-1.json')).data.musicVolume).toBe(0.1);
    expect(game.notices()).toEqual([
      expect.stringContaining('kept as settings.replaced-1.json'),
      'Another program replaced Log.txt. The 2 lines that it lacked are added back.',
    ]);
  });

  test('changes nothing when it is copied again', () => {
    const { game } = playAndRestore();
    const contents = () =>
      fs
        .readdirSync(game.folder.path)
        .filter((name) => name.includes('.'))
        .map((name) => [name, game.read(name)]);
    game.settle();
    const once = contents();
    fs.cpSync(RELEASED, game.folder.path, { recursive: true });
    game.settle();
    expect(contents()).toEqual(once);
  });
});

test('a version that holds all that the game has is not written back, so two PCs come to rest', () => {
  const [here, there] = [openGame(), openGame()];
  for (const name of ['Ti', 'Teo']) here.signIn(name);
  for (const name of ['Teo', 'Hỏa', 'Ti']) there.signIn(name);
  here.write('profiles.json', there.read('profiles.json'));
  expect(here.names()).toEqual(['Teo', 'Ti', 'Hỏa']);
  expect(here.read('profiles.json')).toBe(there.read('profiles.json'));
});

test('a hero list is kept as a copy when a backup replaces it, but not when it is edited', () => {
  const game = openGame();
  game.folder.replace('ListHero.txt', Buffer.from('Axe;Fire;600;50;4;30\n'));
  game.write('ListHero.txt', 'Zed;Fire;600;50;4;30\n\n');
  game.settle();
  expect(game.notices()).toEqual([]);
  fs.cpSync(RELEASED, game.folder.path, { recursive: true });
  game.settle();
  expect(game.notices()).toContainEqual(expect.stringContaining('ListHero.replaced-1.txt'));
  expect(game.read('ListHero.replaced-1.txt')).toContain('Zed');
});

test('of two figures for one hero, the one not in use is kept as a copy', () => {
  const game = openGame();
  game.figures.update(() => [['Troll', 'wolf']]);
  game.write('figures.json', '{"version":1,"data":[["Troll","fox"]]}');
  expect(game.figures.read()).toEqual([['Troll', 'fox']]);
  expect(game.read('figures.replaced-1.json')).toContain('wolf');
  expect(game.notices()).toEqual([expect.stringContaining('figures.replaced-1.json')]);
});

test('a file that is still being copied in is not taken for a damaged one', () => {
  const game = openGame();
  game.signIn('Teo');
  const whole = fs.readFileSync(join(RELEASED, 'profiles.json'));
  for (const size of [0, 20, 40, whole.length]) {
    game.write('profiles.json', whole.subarray(0, size));
    game.folder.poll();
    expect(game.names()[0]).toBe('Teo');
  }
  expect([game.names(), game.notices()]).toEqual([['Teo', 'Ti', 'Hỏa'], []]);
});

test('a file that stays damaged under an open game is set aside and saved again', () => {
  const game = openGame();
  game.signIn('Teo');
  const saved = game.read('profiles.json');
  game.write('profiles.json', saved.slice(0, 30));
  game.settle();
  expect(game.read('profiles.json')).toBe(saved);
  expect(game.read('profiles.damaged-1.json')).toBe(saved.slice(0, 30));
  expect(game.notices()).toEqual([expect.stringContaining('saved its own version again')]);
});

test('a newer version’s file that arrives is left alone, and the game’s own is kept', () => {
  const game = openGame();
  game.signIn('Teo');
  game.write('profiles.json', '{"version":99}');
  game.signIn('Ti');
  expect(game.names()).toEqual(['Ti', 'Teo']);
  expect(game.read('profiles.json')).toBe('{"version":99}');
  expect(game.read('profiles.replaced-1.json')).toContain('Teo');
});

test('a file that arrives while a save is held is joined with it', () => {
  const game = openGame(temporaryFolder(), faultyDisk({ step: 2, kind: 'ENOSPC' }).disk);
  game.signIn('Teo');
  fs.cpSync(join(RELEASED, 'profiles.json'), game.folder.pathOf('profiles.json'));
  game.folder.retry();
  expect(game.folder.unsaved).toEqual([]);
  expect(openGame(game.folder.path).names()).toEqual(['Teo', 'Ti', 'Hỏa']);
});

test('a folder that is deleted during play is written again', async () => {
  const path = temporaryFolder();
  fs.cpSync(RELEASED, path, { recursive: true });
  const game = openGame(path);
  const [ti] = game.profiles.read();
  fs.rmSync(path, { recursive: true });
  game.settle();
  const later = openGame(path);
  expect(later.names()).toEqual(['Ti', 'Hỏa']);
  expect(later.settings.read().playbackSpeed).toBe(4);
  expect(later.puzzles.of(ti)).toHaveLength(1);
  for (const name of ['Log.txt', 'ListHero.txt']) {
    expect(later.read(name)).toBe(fs.readFileSync(join(RELEASED, name), 'utf8'));
  }
  expect(game.notices()).toEqual([expect.stringContaining('It has saved them again')]);
});

describe('Log.txt', () => {
  const [first, second, third, fourth, fifth] = sampleLog(5);

  test.each([
    ['other line ends', Buffer.from(`${first}\r\n${second}\r\n`)],
    ['another order', Buffer.from(`${third}\n${second}\n${first}`)],
    ['two matches on a line', Buffer.from(`${third}\n${first}${second}\u001a`)],
    ['UTF-16', Buffer.from(`\uFEFF${first}\r\n${second}\r\n`, 'utf16le')],
  ])('saved again with %s gets nothing added', (_, bytes) => {
    const game = openGame();
    game.folder.appendLines('Log.txt', [first, second, '<a torn line']);
    game.write('Log.txt', bytes);
    game.settle();
    expect(fs.readFileSync(game.folder.pathOf('Log.txt'))).toEqual(bytes);
  });

  describe('of over 4 MB, replaced by an older version', () => {
    const older = `${`${first}\n`.repeat(5_000_000 / first.length)}${second}\n`;

    function replaced() {
      const game = openGame();
      game.write('Log.txt', `${older}${third}\n`);
      game.settle();
      game.write('Log.txt', older);
      game.settle();
      return { ...game, added: () => game.read('Log.txt').slice(older.length) };
    }

    test('is searched while the game goes on, and gets its last match back', async () => {
      const game = replaced();
      expect(game.added()).toBe('');
      await expect.poll(game.added, { timeout: 60_000 }).toBe(`${third}\n`);
    });

    test('saves a new match without waiting for the search, and gets it back only once', async () => {
      const game = replaced();
      game.folder.appendLine('Log.txt', fourth);
      expect(game.added()).toBe(`${fourth}\n`);
      await expect.poll(game.added, { timeout: 60_000 }).toBe(`${fourth}\n${third}\n`);
      game.settle();
      game.folder.poll({ last: true });
      expect(game.added()).toBe(`${fourth}\n${third}\n`);
    });

    test.each([
      ['the older version', older],
      ['the first version', `${older}${third}\n`],
    ])('keeps the new matches too if %s arrives again after each', (_, version) => {
      const game = replaced();
      for (const match of [fourth, fifth]) {
        game.folder.appendLine('Log.txt', match);
        game.write('Log.txt', version);
      }
      game.settle();
      game.folder.poll({ last: true });
      expect(game.added()).toBe(`${third}\n${fourth}\n${fifth}\n`);
    });

    test('does not double a match that the game itself adds meanwhile, as from a backup', () => {
      const game = replaced();
      game.folder.appendLine('Log.txt', third);
      game.settle();
      game.folder.poll({ last: true });
      expect(game.added()).toBe(`${third}\n`);
    });

    test('gets it back if the game ends meanwhile', () => {
      const game = replaced();
      game.folder.poll({ last: true });
      expect(game.added()).toBe(`${third}\n`);
    });

    test('gets nothing if a version that has it arrives meanwhile', () => {
      const game = replaced();
      game.write('Log.txt', `${third}\n${older}`);
      game.settle();
      game.folder.poll({ last: true });
      expect(game.read('Log.txt') === `${third}\n${older}`).toBe(true);
    });
  });

  test.each([1, 20, Buffer.from(formatLogLine(FULL_RECORD)).length - 1])(
    'warns of no line cut after %i bytes that a retry saved whole',
    async (size) => {
      const record = { ...FULL_RECORD, players: { a: 'Ạ<', b: 'Teo' } };
      for (const line of [FULL_RECORD, record].map((one) => Buffer.from(formatLogLine(one)))) {
        const game = openGame();
        const lines = [line.subarray(0, size), line.subarray(0, 23), line, '<9/9', first, ''];
        game.write(
          'Log.txt',
          Buffer.concat(lines.flatMap((one) => [Buffer.from(one), Buffer.from('\n')])),
        );
        const { matches, unreadable, problems } = await game.log.read();
        expect([matches.length, unreadable, problems[0].line]).toEqual([2, 1, 4]);
      }
    },
  );
});

describe('the last good version', () => {
  function cutShort() {
    const before = openGame();
    for (const name of ['Ti', 'Teo']) before.signIn(name);
    fs.truncateSync(before.folder.pathOf('profiles.json'), 50);
    return openGame(before.folder.path);
  }

  test('stays on offer through later saves and a restart, and is joined in', () => {
    const game = cutShort();
    expect([game.names(), game.folder.offers]).toEqual([[], ['profiles.json']]);
    game.signIn('Hỏa');
    const later = openGame(game.folder.path);
    later.folder.answerOffer('profiles.json', true);
    const last = openGame(game.folder.path);
    expect([last.names(), last.folder.offers]).toEqual([['Hỏa', 'Teo', 'Ti'], []]);
  });

  test('is still kept once it is declined', () => {
    const game = cutShort();
    game.folder.answerOffer('profiles.json', false);
    const later = openGame(game.folder.path);
    expect([later.names(), later.folder.offers]).toEqual([[], []]);
    expect(game.read('copies/profiles.offered.declined-1.json')).toContain('Teo');
  });
});

test.each([
  ['latin1', ''],
  ['utf16le', '\uFEFF'],
])(
  'profiles.json in %s is refused for its encoding, and read once it is UTF-8',
  (encoding, mark) => {
    const path = temporaryFolder();
    const text = '{"version":1,"data":[{"name":"José","seen":[]}]}';
    fs.writeFileSync(join(path, 'profiles.json'), mark + text, encoding);
    const game = openGame(path);
    game.signIn('Ti');
    expect(game.notices()).toEqual([expect.stringContaining('its encoding is not UTF-8')]);
    expect(fs.readFileSync(join(path, 'profiles.damaged-1.json'), encoding)).toBe(mark + text);
    game.write('profiles.json', text);
    expect(game.names()).toEqual(['Ti', 'José']);
  },
);

test('the lists of a deleted folder are written again, but not one that was removed alone', () => {
  const { folder } = openGame();
  const names = ['rosters/a.json', 'kept-lists/b.txt', 'shelf/c.txt', 'shelf/deleted/d.txt'];
  for (const name of [...names, 'shelf/removed.txt']) folder.replace(name, Buffer.from(name));
  folder.poll();
  fs.writeFileSync(folder.pathOf('shelf/c.txt'), 'edited outside');
  fs.rmSync(folder.pathOf('shelf/removed.txt'));
  folder.poll();
  folder.poll();
  // The deletion is seen once while it is under way.
  fs.rmSync(folder.pathOf('rosters/a.json'));
  folder.poll();
  fs.rmSync(folder.path, { recursive: true });
  folder.poll();
  expect(names.map((name) => fs.readFileSync(folder.pathOf(name), 'utf8'))).toEqual(
    names.with(2, 'edited outside'),
  );
  expect(fs.existsSync(folder.pathOf('shelf/removed.txt'))).toBe(false);
});
