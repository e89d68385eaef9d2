import { describe, expect, test } from 'vitest';
import { range } from '../shared/lists.ts';
import { parseRoster, parseRosterFile } from './parse.ts';
import { encode } from './text-file.ts';

const SNIPER = { name: 'Sniper', element: 'Fire', health: 454, attack: 36, defense: 2, speed: 29 };
const TROLL = { name: 'Troll', element: 'Earth', health: 620, attack: 48, defense: 2.5, speed: 15 };
const CLEAN = 'Sniper;Fire;454;36;2;29\nTroll;Earth;620;48;2.5;15\n';

const HEADER = 'Name,Element,Health,Attack,Defense,Speed\n';

const read = (content: string | Uint8Array) => parseRoster(content).value;

describe('forms that read the same as a clean file', () => {
  test.each<[string, string | Uint8Array]>([
    ['UTF-8', encode(CLEAN, 'utf-8')],
    ['UTF-8 with a BOM', encode(`\uFEFF${CLEAN}`, 'utf-8')],
    ['UTF-16, little-endian', encode(`\uFEFF${CLEAN}`, 'utf-16le')],
    ['UTF-16, big-endian', encode(`\uFEFF${CLEAN}`, 'utf-16be')],
    ['two files joined, each with its BOM', `\uFEFF${CLEAN.replace('\n', '\n\uFEFF')}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no final line end', CLEAN.trim()],
    ['blank lines and bare separators', `\n ;;;;;\n${CLEAN}\t\n"";"";""\n\x1A`],
    ['comments', `# Axe;Fire;1;1;1;1\n${CLEAN}  # end\n"# a; b";;;;;`],
    ['comments after a hero', 'Sniper;Fire;454;36;2;29 # a;b\nTroll;Earth;620;48;2.5;15;# c'],
    ['code fences', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['full-width letters and digits', CLEAN.replace('Fire', 'Ｆｉｒｅ').replace('2.5', '２．５')],
    ['a sep line', `sep=;\n${CLEAN}`],
    ['a sep line that names another separator', `"sep=|"\n${CLEAN.replaceAll(';', '|')}`],
    [
      'spaces and last separators',
      'Sniper; fire; 454; 36; 2; 29; \n Troll ;Earth;620;48;2.5;15;;;',
    ],
    ['many last separators', CLEAN.replaceAll('\n', `${';'.repeat(1000)}\n`)],
    ['quoted fields', '"Sniper"; "Fire" ;"454";36;2;29\nTroll;Earth;620;48;"2.5";"15"'],
    ['titles', `-- my heroes --\nSaved in June, 2021\nBy Ti;for Teo\nFire and Water\n${CLEAN}`],
    ['a header', `name;element;health;attack;defense;speed\n${CLEAN}`],
    ['a Vietnamese header', `Tên;Hệ;Máu;Tấn công;Phòng thủ;Tốc độ\n${CLEAN}`],
    [
      'a header in another order',
      'Attack Speed;HP;Hero;defence;ATK;attribute\n29;454;Sniper;2;36;Fire\n15;620;Troll;2.5;48;Earth',
    ],
    [
      'columns of the player’s own',
      '#;Name;Element;HP;ATK;DEF;Speed (ticks);Notes\n1;Sniper;Fire;454;36;2;29;far\n2;Troll;Earth;620;48;2.5;15',
    ],
    [
      'a second header',
      'Sniper;Fire;454;36;2;29\nname;element;speed;def;atk;hp\nTroll;Earth;15;2.5;48;620',
    ],
    ['a Turkish header', `Adı;Element;Can;Saldırı;Savunma;HIZ\n${CLEAN}`],
    ['the screens’ English', `Name;Element;Health;Attack;Defense;Wait\n${CLEAN}`],
    ['the screens’ Vietnamese', `Tên;Hành;Máu;Công;Thủ;Chờ\n${CLEAN}`],
    ['the screens’ Turkish', `Ad;Element;Sağlık;Saldırı;Savunma;Bekleme\n${CLEAN}`],
    ['another Turkish header', `İSİM;Tür;Sağlık;Hasar;Zırh;Saldırı Hızı\n${CLEAN}`],
    [
      'Type beside Element, and Hero beside Name',
      'Hero;Name;Type;Element;HP;ATK;DEF;SPD\nyes;Sniper;Ranged;Fire;454;36;2;29\nno;Troll;Melee;Earth;620;48;2.5;15',
    ],
    [
      'line breaks in quoted notes and headings',
      '"My\nheroes"\nName;Element;HP;ATK;DEF;"Speed\n(ticks)";Notes\nSniper;Fire;454;36;2;29;"far;\r\n\r\n# ""very""\nFire; 1; 2"\nTroll;Earth;620;48;2.5;15;"\n"',
    ],
    [
      'line breaks in two notes of a row, one of them first',
      'Story,Name,Element,HP,ATK,DEF,SPD,Notes\n"a\nb",Sniper,Fire,454,36,2,29,"c\nd"\n,Troll,Earth,620,48,2.5,15',
    ],
    [
      'stray quotes in notes',
      'Name;Element;HP;ATK;DEF;SPD;Notes\nSniper;Fire;454;36;2;29;"far\nTroll;Earth;620;48;2.5;15;9"',
    ],
    ['tabs', CLEAN.replaceAll(';', '\t')],
    ['commas, under a title with semicolons', `a;b;c\n${CLEAN.replaceAll(';', ',')}`],
    ['a decimal comma', CLEAN.replace('.', ',')],
    ['tabs and a decimal comma', CLEAN.replace('.', ',').replaceAll(';', '\t')],
  ])('%s', (_, content) => {
    expect(read(content)).toEqual({ heroes: [SNIPER, TROLL], problems: [], notices: [] });
  });

  test.each([
    ['Wood', ['WOOD', 'Mộc', 'moc', 'Mộc'.normalize('NFD'), 'Ağaç', 'AĞAÇ', 'agac', 'Odun']],
    ['Fire', ['fire', 'Hỏa', 'Hoả', 'HOA', 'Ateş', 'ATEŞ', 'ates']],
    ['Earth', ['Thổ', 'Tho', 'Toprak']],
    ['Metal', ['Gold', 'kim']],
    ['Water', ['Thủy', 'Thuỷ', 'THUY', 'Su']],
  ])('spellings of %s', (element, spellings) => {
    for (const spelling of spellings) {
      expect(read(`A;${spelling};1;1;1;1`).heroes[0].element).toBe(element);
    }
  });

  test.each([
    ['"Big" Joe', '"Big" Joe'],
    ['"Say ""hi"""', 'Say "hi"'],
    ['"#1"', '#1'],
    ["'=1+1", '=1+1'],
    ["'Tis I", "'Tis I"],
    ['Việt'.normalize('NFD'), 'Việt'],
    ['🐉'.repeat(40), '🐉'.repeat(40)],
  ])('the name written %s', (written, name) => {
    expect(read(`${written};Fire;1;1;1;1`).heroes[0].name).toBe(name);
  });
});

describe('numbers', () => {
  test.each([
    ['1,200', '2.5', 1200],
    ['1,200', '2,5', 1.2],
    ['1.200', '2,5', 1200],
    ['1.200', '2.5', 1.2],
    ['1.200', '1.000.000', 1200],
    ['1,200.50', '2', 1200.5],
    ['1\u00A0200,5', '2', 1200.5],
    ['1E+06', '2', 1_000_000],
    ['.07', '2', 0.07],
  ])('%s is read beside %s as %d', (health, other, value) => {
    expect(read(`A;Fire;${health};1;1;1\nB;Fire;1;1;${other};1`).heroes[0].health).toBe(value);
  });

  test('where commas separate, the decimal mark is the point', () => {
    expect(read('A,Fire,"1,200",1.200,1,1').heroes[0]).toMatchObject({ health: 1200, attack: 1.2 });
  });

  test.each([
    ['1.005', 1.01],
    ['2.6749', 2.67],
    ['0.005', 0.01],
    ['1000000.004', 1_000_000],
  ])('%s is rounded to %d, with a notice', (written, health) => {
    expect(read(`A;Fire;${written};1;2.5;1`)).toMatchObject({
      heroes: [{ health }],
      notices: [{ line: 1, message: `The health ${written} is rounded to ${health}.` }],
    });
  });
});

test('bytes that are not UTF-8 are Windows-1252, with a notice, and spoil no other line', () => {
  const lines = [
    encode('René €;Fire;1;1;1;1\n', 'windows-1252'),
    encode('Việt;Hỏa;1;1;1;1', 'utf-8'),
  ];
  const { heroes, notices } = read(Uint8Array.from(lines.flatMap((line) => [...line])));
  expect(heroes.map(({ name }) => name)).toEqual(['René €', 'Việt']);
  expect(notices).toMatchObject([{ line: null, message: expect.stringContaining('Windows-1252') }]);
  expect(notices[0].message).toContain('save it as "CSV UTF-8"');
});

test('half a letter of UTF-16 gets a notice', () => {
  const { heroes, notices } = read(encode(`\uFEFF${CLEAN}# \uD800`, 'utf-16le'));
  expect(heroes).toEqual([SNIPER, TROLL]);
  expect(notices).toMatchObject([{ message: expect.stringContaining('could not be read') }]);
});

describe('nothing is skipped or guessed in silence', () => {
  test('under a header there are no titles', () => {
    expect(
      read(`${HEADER}Axe,,,,,\nZed,Ice,TBD,TBD,TBD,TBD\n#1 Fan,Fire,600,50,4,30`),
    ).toMatchObject({
      heroes: [],
      problems: [{ line: 2 }, { line: 3 }],
      notices: [
        { line: 4, fields: { name: '#1 Fan' }, message: expect.stringContaining('comment') },
      ],
    });
  });

  test('a header in an unknown language gets a notice', () => {
    expect(read(`Nom;Élément;Santé;Attaque;Défense;Vitesse\n${CLEAN}`)).toMatchObject({
      heroes: [SNIPER, TROLL],
      notices: [{ line: 1, message: expect.stringContaining('name, element, health, attack') }],
    });
  });

  test.each([
    ['No,Name,Element,Health,Shield,Power,Speed', 'no column for attack, defense'],
    ['#,Name,Element,Health,Shield,Attack,Speed', 'no column for defense'],
    ['Max HP,Name,Element,HP,Defense,Attack,Speed', 'two columns for health'],
  ])('no hero is read under %s', (header, cause) => {
    expect(read(`${header}\n1,Axe,Fire,600,4,50,30`)).toMatchObject({
      heroes: [],
      problems: [
        { line: 1, message: expect.stringContaining(cause) },
        { line: 2, message: expect.stringContaining('which column') },
      ],
    });
  });

  test('the player can say what the columns of a list with no header are', () => {
    const columns = [null, 'name', 'element', 'speed', 'defense', 'attack', 'health'] as const;
    const { roster } = parseRosterFile('1,Sniper,Fire,29,2,36,454', columns).value;
    expect(roster).toEqual({ heroes: [SNIPER], problems: [], notices: [] });
  });
});

describe('problems', () => {
  test.each([
    ['Frost;Ice;500;40;2;20', 'Wood, Fire, Earth, Metal or Water'],
    ['A;Fire;500;40;2', 'Missing: speed'],
    ['A;Fire;500;;2;20', 'The attack is missing'],
    [';Fire;500;40;2;20', 'The name is missing'],
    ['A;Fire;500;40;2;20;7', '7 fields'],
    ['A;Fire;lots;40;2;20', '"lots" is not a number'],
    ['A;Fire;0x10;40;2;20', 'not a number'],
    ['A;Fire;0.004;40;2;20', '0.01 to 1,000,000'],
    ['A;Fire;1000000.005;40;2;20', 'out of range'],
    ['A;Fire;500;-1;2;20', 'out of range'],
    ['A;Fire;500;40;2;0.99', '1 to 1,000,000'],
    [`${'x'.repeat(41)};Fire;1;1;1;1`, 'at most 40'],
    ['"a;b";Fire;1;1;1;1', 'semicolon'],
    ['a\u037Eb;Fire;1;1;1;1', 'semicolon'],
    ['a\x1B[2J;Fire;1;1;1;1', 'control characters'],
    ['TROLL;Fire;1;1;1;1', 'already used on line 2'],
    ['a title, too late', '1 field'],
  ])('%j is reported, and the others load', (line, cause) => {
    expect(read(`${CLEAN}${line}`)).toMatchObject({
      heroes: [SNIPER, TROLL],
      problems: [{ line: 3, message: expect.stringContaining(cause) }],
    });
  });

  test.each([
    'Axe;Fire',
    'Axe;500',
    'Frost;Ice;500;40;2;20',
    'Axe,Fire,1,2,3,4',
    'Axe Fire 1 2 3 4',
  ])('%j is never skipped as a title', (line) => {
    expect(read(`${line}\n${CLEAN}`)).toMatchObject({
      heroes: [SNIPER, TROLL],
      problems: [{ line: 1 }],
    });
  });

  test.each([
    ['A;Fire;1,200;1;1;1', 'could be 1.2 or 1200'],
    ['A;Fire;1.200;1.5;1,5;1', 'could be 1.2 or 1200'],
    ['A;Fire;1;1;2.125;1', 'write 2.13 or 2125'],
    ['A,Fire,1,1,"2,5",1', 'needs a decimal point'],
    ['name;element;hp;atk;magic;speed', 'no column for defense'],
    ['A\0;\0F\0', 'save the file as text'],
  ])('the file %j has a problem', (text, cause) => {
    expect(read(text).problems).toMatchObject([
      { line: 1, message: expect.stringContaining(cause) },
    ]);
  });

  test('a name with a line break is one problem, and later lines keep their numbers', () => {
    expect(read(`"Axe\nthe Red";Fire;1;1;1;1\n${CLEAN}x`)).toMatchObject({
      heroes: [SNIPER, TROLL],
      problems: [{ line: 1, message: expect.stringContaining('line end') }, { line: 5 }],
    });
  });

  test('no control character reaches a message', () => {
    const [problem] = read('A;\x1B[2J;\x9B;1;1;\x07').problems;
    expect(problem.message + problem.text).not.toMatch(/\p{Cc}/u);
  });
});

describe('limits', () => {
  const list = (count: number) =>
    range(count)
      .map((index) => `H${index};Fire;1;1;1;1\n`)
      .join('');

  test('10,000 heroes load, and one more is refused', () => {
    expect(read(list(10_000)).heroes).toHaveLength(10_000);
    expect(parseRoster(list(10_001)).error.message).toContain('10,000 heroes');
  });

  test('5,000,000 bytes load, and one more is refused', () => {
    const padded = (size: number) => encode(CLEAN.padEnd(size, '#'), 'utf-8');
    expect(read(padded(5_000_000)).heroes).toHaveLength(2);
    expect(parseRoster(padded(5_000_001)).error.message).toContain('5,000,000 bytes');
  });

  test('a flood of problems is counted, and heroes after it still load', () => {
    const { heroes, problems, notices } = read(`${'x;1\n'.repeat(10_005)}${CLEAN}`);
    expect([heroes.length, problems.length]).toEqual([2, 10_000]);
    expect(notices[0].message).toContain('5 more lines');
  });
});
