import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ServerProcess } from '../../server/testing/ServerProcess.ts';
import { levelsOf } from './levels.ts';
import { isAsSent } from './MatchNotes.ts';

test('a short soak with kills loses no move, point or payment', async () => {
  const { code, stdout, stderr } = await ServerProcess.run(['--minutes', '0.15', '--seed', '1'], {
    bin: fileURLToPath(new URL('main.ts', import.meta.url)),
    runner: [process.execPath, '--import', 'tsx'],
    cwd: process.cwd(),
  });
  expect({ code, stderr }, stdout).toEqual({ code: 0, stderr: '' });
  const counted = ['Kills', 'Answered moves', 'Inventory actions', 'Matches of defense'];
  for (const row of [...counted, 'Rounds of parties', 'Rounds of tournaments'])
    expect(stdout).toMatch(new RegExp(`^${row} +[1-9]`, 'm'));
});

test('a record holds each answered move once, and an unanswered one at most once', () => {
  const [a, b] = [{ type: 'a' }, { type: 'b' }];
  const sent = [
    { move: a, isAnswered: false },
    { move: a, isAnswered: true },
    { move: b, isAnswered: true },
  ];
  const isAccepted = (...recorded) => isAsSent(sent, recorded);
  expect([isAccepted(a, b), isAccepted(a, a, b)]).toEqual([true, true]);
  for (const recorded of [[a], [b], [b, a], [a, b, b], [a, a, a, b]])
    expect(isAccepted(...recorded)).toBe(false);
});

test('a warm-up, waves and a late spike level off, and a steady rise does not', () => {
  const samples = Array.from({ length: 30 }, (_, at) => ({
    'Heap, MiB': 10 * Math.min(at, 9),
    'Resident, MiB': at > 25 ? 900 : 200,
    Descriptors: 50 + 40 * (at % 3),
    Timers: 50 + 5 * at,
  }));
  expect(levelsOf(samples).flatMap(({ name, isLevel }) => (isLevel ? [] : name))).toEqual([
    'Timers',
  ]);
});
