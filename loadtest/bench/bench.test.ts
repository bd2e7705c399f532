import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test('the benchmark plays the duel on all four servers without an error', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/bench.js', '--quick']);
  const rows = stdout.trim().split('\n').slice(4);
  expect(rows.map((row) => row.split(' | ')[0])).toEqual([
    '| Chambers',
    '| Colyseus, default settings',
    '| boardgame.io 0.50',
    '| Bare `ws` relay',
  ]);
}, 180_000);
