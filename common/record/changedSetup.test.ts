import { existsSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { sampleRecord } from '../testing/sampleRecord.ts';
import { recordOf } from './record.ts';
import { verifyRecord } from './verify.ts';

/** Every number in a value, at any depth, as its holder and its key. */
function numbersIn(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'number' ? [[value, key, inner]] : numbersIn(inner, seen),
  );
}

/** For a game that no release has a record of, a duel that is given up at once under today's setup. */
function recordFor(name) {
  const released = `releases/0.1.0/${name}.json`;
  if (existsSync(released)) return JSON.parse(readFileSync(released, 'utf8'));
  const { version, setup } = GAMES[name].rules;
  const start = { ...sampleRecord(), game: name, rulesVersion: version, setup };
  const end = { result: { winners: [1], ending: 'left' }, endedAt: start.endedAt };
  return structuredClone(recordOf(start, [{ type: 'forfeit', seat: 0, cause: 'left' }], end));
}

test.each(Object.keys(GAMES))(
  'a stored record of %s still verifies after every number of today’s setup has changed',
  (name) => {
    const record = recordFor(name);
    const numbers = numbersIn([GAMES[name].rules.setup, GAMES[name].inventory?.catalog]);
    expect(numbers).not.toEqual([]);
    onTestFinished(() => {
      for (const [holder, key, number] of numbers) holder[key] = number;
    });
    for (const [holder, key, number] of numbers) holder[key] = number + 1;
    expect(verifyRecord(record).id).toBe(record.id);
  },
);
