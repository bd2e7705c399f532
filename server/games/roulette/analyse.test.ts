import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ServerProcess } from '../../testing/ServerProcess.ts';

const REFERENCE = readFileSync(new URL('testing/values.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const { actions: _, ...GOOD } = REFERENCE[0];
const lineOf = (changes) => JSON.stringify({ ...GOOD, ...changes });

async function analyse(input) {
  const command = new ServerProcess(['analyse']);
  command.child.stdin.end(input);
  const code = await command.exited;
  const linesOf = (text) => text.split('\n').filter(Boolean);
  return {
    code,
    answers: linesOf(command.stdout).map((line) => JSON.parse(line)),
    errors: linesOf(command.stderr),
  };
}

test('every reference value is met within 0.0001, for exactly the legal actions', async () => {
  const close = (actions) =>
    Object.fromEntries(
      Object.entries(actions).map(([action, chance]) => [action, expect.closeTo(chance, 4)]),
    );
  const input = REFERENCE.map((position) =>
    JSON.stringify({ ...position, actions: undefined }),
  ).join('\n');
  expect(await analyse(input)).toEqual({
    code: 0,
    answers: REFERENCE.map((position) => ({ ...position, actions: close(position.actions) })),
    errors: [],
  });
});

test('each bad line is named with its cause, and the good ones are still answered', async () => {
  const bad = [
    ['{"hp":', /not JSON/],
    ['[1]', /one position as a JSON object/],
    [lineOf({ hp: 0 }), /hp: expected a whole number from 1 to 5/],
    [lineOf({ enemyHp: '4' }), /enemyHp: /],
    [lineOf({ items: 'HHHHHHH' }), /items: expected up to 6 of the letters/],
    [lineOf({ enemyItems: undefined }), /enemyItems: /],
    [lineOf({ live: 6, blank: 0 }), /live: /],
    [lineOf({ live: 4, blank: 3 }), /add up to 7/],
    [lineOf({ live: 0, blank: 0 }), /add up to 0/],
    [lineOf({ peek: 'live' }), /peek is "live", but no live round is left/],
    ['x'.repeat(200_000), /longer than/],
  ];
  const { code, answers, errors } = await analyse(
    ['', ...bad.map(([line]) => line), lineOf({ id: 7 })].join('\n'),
  );
  expect([code, answers]).toEqual([1, [expect.objectContaining({ id: 7 })]]);
  expect(errors).toEqual(
    bad.map(([, cause], index) =>
      expect.stringMatching(new RegExp(`^line ${index + 2}: .*${cause.source}`)),
    ),
  );
});

test.each(['utf8', 'utf16le'])('it reads %s with a BOM and CRLF', async (encoding) => {
  const { code, answers } = await analyse(
    Buffer.from(`\ufeff${lineOf()}\r\n\r\n${lineOf({ items: 'bbbsss' })}\r\n`, encoding),
  );
  expect([code, answers.map(({ actions }) => actions.fireSelf)]).toEqual([
    0,
    Array(2).fill(expect.closeTo(0.086172, 5)),
  ]);
});

test('it answers a line while its input is still open', async () => {
  const command = new ServerProcess(['analyse']);
  command.child.stdin.write(`${lineOf()}\n`);
  expect(String(await once(command.child.stdout, 'data'))).toContain('"fireSelf"');
  command.child.stdin.end();
  expect(await command.exited).toBe(0);
});
