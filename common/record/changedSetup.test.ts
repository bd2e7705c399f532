import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { verifyRecord } from './verify.ts';

/** Every number in a value, at any depth, as its holder and its key. */
function numbersIn(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return [];
  seen.add(value);
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'number' ? [[value, key, inner]] : numbersIn(inner, seen),
  );
}

test.each(Object.keys(GAMES))(
  'a released record of %s still verifies after every number of today’s setup has changed',
  (name) => {
    const record = JSON.parse(readFileSync(`releases/0.1.0/${name}.json`, 'utf8'));
    const numbers = numbersIn([GAMES[name].rules.setup, GAMES[name].inventory?.catalog]);
    expect(numbers).not.toEqual([]);
    onTestFinished(() => {
      for (const [holder, key, number] of numbers) holder[key] = number;
    });
    for (const [holder, key, number] of numbers) holder[key] = number + 1;
    expect(verifyRecord(record).id).toBe(record.id);
  },
);
