import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

// Only CI installs boardgame.io for this.
const servers = [
  'chambers',
  'colyseus',
  'relay',
  ...(process.env.REQUIRE_ALL_TESTS ? ['boardgame'] : []),
];

test('the benchmark plays the duel on each server without an error', async () => {
  const args = ['scripts/bench.js', '--quick', '--only', ...servers];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const rows = stdout.trim().toLowerCase().split('\n').slice(4);
  expect(rows).toEqual(servers.map((name) => expect.stringMatching(`${name}.* \\| [1-9].* µs`)));
}, 180_000);
