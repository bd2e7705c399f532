import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveGame } from '../games/served.ts';
import { ServerProcess } from '../testing/ServerProcess.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { batchesOf } from './compete/contest.ts';
import { playBatch } from './compete/playBatch.ts';
import { wilsonInterval } from './compete/Standings.ts';
import { examplePath, FAULTY_BOT, isAlive, PYTHON, pidsIn } from './testing/programs.ts';

const faulty = (...args) =>
  [process.execPath, FAULTY_BOT, ...args].map((word) => `"${word}"`).join(' ');
const compete = (...args) => ServerProcess.run(['compete', ...args]);
const HOUSE = { name: 'house', strength: 'careless' };

/** Plays one batch in this process. */
function play(game, bots, settings = {}) {
  const contest = { game, options: {}, bots, matches: 2, seed: '1', moveMs: 60_000, startMs: 0 };
  const batch = { pair: [0, 1], from: 0, number: 1, count: settings.matches ?? 2 };
  return playBatch(
    serveGame(game),
    { ...contest, listsMatches: true, ...settings },
    batch,
    () => {},
  );
}

test.skipIf(PYTHON.missing)(
  'the Python example beats the careless house, with records to verify',
  async () => {
    const source = readFileSync(examplePath('bot.py'), 'utf8');
    expect(readFileSync('docs/bots.md', 'utf8')).toContain(source);
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(15);
    const folder = scratchFolder();
    const [records, csv] = [join(folder, 'records'), join(folder, 'all.csv')];
    const { code, stdout } = await compete(
      ...[
        '--game',
        'Roulette',
        '--matches',
        '60',
        '--seed',
        '7',
        '--records',
        records,
        '--csv',
        csv,
      ],
      ...[
        '--json',
        '--move-time',
        '60000',
        'house:careless',
        `=하늘=${PYTHON.path} "${examplePath('bot.py')}"`,
      ],
    );
    const [best, house] = JSON.parse(stdout).bots;
    expect([code, best]).toMatchObject([0, { name: '=하늘', losses: house.wins, faults: 0 }]);
    expect(best.interval[0]).toBeGreaterThan(0.5);
    expect(best.accuracy).toBeGreaterThan(house.accuracy);

    const rows = readFileSync(csv, 'utf8').trimEnd().split('\r\n');
    expect(rows.slice(1, 3).map((row) => row.split(',', 3).join())).toEqual([
      "1,house:careless,'=하늘",
      "2,'=하늘,house:careless",
    ]);
    const files = readdirSync(records).sort();
    expect(rows.slice(1).map((row) => row.split(',').at(-1))).toEqual(files);
    expect(files.filter((name) => name.endsWith('-beat-_하늘.json'))).toHaveLength(house.wins);
    const seeds = files.map((name) => JSON.parse(readFileSync(join(records, name), 'utf8')).seed);
    expect([seeds[0] === seeds[1], new Set(seeds).size]).toEqual([true, 30]);
    expect((await ServerProcess.run(['verify', join(records, files[0])])).code).toBe(0);
  },
);

test('one seed gives one result on any number of cores, even for a bot with a memory', async () => {
  const run = (...flags) =>
    compete(
      '--game',
      'standoff',
      '--matches',
      '9',
      '--move-time',
      '60000',
      ...flags,
      `mine=${faulty()}`,
      'house:careless',
    );
  const [one, three] = [
    await run('--seed', 'a', '--cores', '1'),
    await run('--seed', 'a', '--cores', '3'),
  ];
  expect(one.stdout).toMatch(/^Wins +Losses +Draws +Score +95% interval +Faults +Bot\n/);
  expect(three.stdout).toBe(one.stdout);
  expect(one.stderr).toContain('9 of 9 matches played');
});

test.each(['roulette', 'standoff', 'flip', 'monorail', 'arena'])(
  'a program plays %s',
  async (game) => {
    const { tallies, lines } = await play(game, [{ name: 'mine', command: faulty() }, HOUSE]);
    expect(
      tallies.map(({ wins, losses, draws, faults }) => [wins + losses + draws, faults]),
    ).toEqual([
      [2, []],
      [2, []],
    ]);
    expect(lines.map(({ ending }) => ending)).not.toContain('abandoned');
  },
);

test('a bot against itself wins exactly half, since each deal is played from both seats', async () => {
  const { tallies } = await play('roulette', [HOUSE, { ...HOUSE, name: 'twin' }], { matches: 200 });
  expect(tallies).toMatchObject([{ wins: 100 }, { wins: 100 }]);
});

test.each([
  ['dies', 'died', /exited with code 3: Out of cheese/],
  ['hangs', 'timeout', /no line within 1000 ms/],
  ['floods', 'flood', /more than 16384 bytes/],
  ['cheats', 'illegal', /"fire".*That turn is over/],
  ['stumbles', 'illegal', /Thinking…: That is not JSON/],
])(
  'a bot that %s loses each match with its reason, and leaves no process',
  async (habit, kind, message) => {
    const pidFile = join(scratchFolder(), 'pids');
    const bots = [{ name: 'bad', command: faulty(habit, pidFile) }, HOUSE];
    const { tallies } = await play('roulette', bots, habit === 'hangs' ? { moveMs: 1000 } : {});
    expect(tallies[0]).toMatchObject({
      losses: 2,
      faults: [{ kind, count: 2, match: 1, message: expect.stringMatching(message) }],
    });
    // A hanging one may be killed before it has started, on a slow machine.
    if (habit !== 'hangs') expect(pidsIn(pidFile)).toHaveLength(4);
    await expect.poll(() => pidsIn(pidFile).filter(isAlive)).toEqual([]);
  },
);

test.each(['SIGINT', 'SIGKILL'])('%s to the command leaves no bot behind', async (signal) => {
  const pidFile = join(scratchFolder(), 'pids');
  const flags = ['--game', 'arena', '--cores', '1', '--move-time', '600000'];
  const command = new ServerProcess([
    'compete',
    ...flags,
    `bad=${faulty('hangs', pidFile)}`,
    'house:careless',
  ]);
  await expect.poll(() => pidsIn(pidFile)).toHaveLength(2);
  expect(await command.stop(signal)).toBe(signal === 'SIGINT' ? 130 : signal);
  await expect.poll(() => pidsIn(pidFile).filter(isAlive)).toEqual([]);
});

test('the first fault is told while the contest goes on', async () => {
  const bots = [`bad=${faulty('hangs')}`, 'house:careless'];
  const flags = ['--matches', '1000000', '--cores', '1', '--move-time', '1', '--start-time', '0'];
  const command = new ServerProcess(['compete', ...flags, ...bots]);
  onTestFinished(() => command.stop('SIGINT'));
  await expect.poll(() => command.stderr).toMatch(/^First fault: bad gave no line within 1 ms/m);
});

test('bad arguments get one line each', async () => {
  const cases = [
    [['house:careless'], /at least two bots/],
    [['bot.py', 'house:careless'], /A bot is name=command/],
    [['house:good', 'house:careless'], /house:sensible/],
    [['--options', '{"hearts":99}', 'a=x', 'b=y'], /--options: hearts/],
    [['--csv', '/no/such/folder.csv', 'a=x', 'b=y'], /--csv .* ENOENT/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await compete(...args);
    expect([code, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
  }
});

test('batches cover each pair’s matches once, and never part the two matches of a deal', () => {
  for (const matches of [1, 2, 7, 101, 1000, 999_999]) {
    const batches = batchesOf({ bots: [HOUSE, HOUSE, HOUSE], matches });
    const ends = batches.map(({ number, count }) => number + count);
    expect([1, ...ends]).toEqual([...batches.map(({ number }) => number), 3 * matches + 1]);
    expect(batches.filter(({ from }) => from % 2 === 1)).toEqual([]);
  }
});

test('the interval is Wilson’s', () => {
  // Newcombe (1998), Statistics in Medicine 17, table II.
  expect(wilsonInterval(81 / 263, 263).map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(wilsonInterval(0, 20).map((end) => end.toFixed(4))).toEqual(['0.0000', '0.1611']);
});
