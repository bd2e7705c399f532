import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashSeed } from '../random.ts';
import { sampleRecord, VECTOR } from '../testing/sampleRecord.ts';
import { RecordError } from './RecordError.ts';
import { verifyRecord } from './verify.ts';

const OTHER_SEED = 'ff'.repeat(32);

function flawOf(record, seen) {
  try {
    verifyRecord(record, seen);
    return 'sound';
  } catch (error) {
    if (error instanceof RecordError) return `${error.kind}: ${error.message}`;
    throw error;
  }
}

const eventOf = (record, type) =>
  record.steps.flatMap(({ events }) => events).findLast((event) => event.type === type);

/** The path to every number, string and boolean in a value. */
function leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function change(record, path, to) {
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], record);
  holder[path.at(-1)] = to(holder[path.at(-1)]);
  return record;
}

describe('a record by itself', () => {
  test('is sound, with its keys in any order and its hex in either case', () => {
    const reversed = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const record = JSON.parse(JSON.stringify(sampleRecord()), reversed);
    expect(flawOf({ ...record, seed: record.seed.toUpperCase() })).toBe('sound');
  });

  test.each([
    [
      'the seed',
      (record) => Object.assign(record, { seed: OTHER_SEED }),
      /^seed: The seed does not give/,
    ],
    ['a nonce', (record) => record.nonces.splice(1, 1, 'other'), /^nonces: .*a nonce/],
    [
      'the damage of a Bomb',
      (record) => Object.assign(record.setup, { bombDamage: 50 }),
      /^format: .*setup.bombDamage/,
    ],
    [
      'a player with a nonce into the house',
      (record) => Object.assign(record.players[1], { id: 'house-1' }),
      /^houseNonce: /,
    ],
    ['the order of the nonces', (record) => record.nonces.reverse(), /^nonces: /],
    [
      'a shot',
      (record) => Object.assign(eventOf(record, 'shot'), { live: false }),
      /^events: Step \d+ records .*"live":false.* give .*"live":true/,
    ],
    [
      'a deal',
      (record) => record.steps[0].events[2].items.pop(),
      /^events: Step 1 records {"type":"deal"/,
    ],
    [
      'the winner',
      (record) => Object.assign(record.result, { winners: [] }),
      /^result: .*recorded as {"winners":\[\]/,
    ],
    ['the last step', (record) => record.steps.pop(), /^result: The steps stop/],
    [
      'the end',
      (record) => record.steps.push(record.steps.at(-1)),
      /^move: .*No match is being played/,
    ],
    [
      'the format',
      (record) => Object.assign(record, { format: 2 }),
      /^format: .*record format 2. A newer/,
    ],
    [
      'the rules',
      (record) => Object.assign(record, { rulesVersion: 9 }),
      /^format: .*version 9 of the rules/,
    ],
    [
      'the cylinder to one chamber',
      (record) => Object.assign(record.setup, { chambers: 1 }),
      /^format: .*setup.chambers/,
    ],
    [
      'the seed with all that is derived from it',
      (record) =>
        Object.assign(record, sampleRecord({ ...VECTOR, seed: OTHER_SEED }), {
          steps: record.steps,
        }),
      /^events: Step 1 /,
    ],
  ])('fails and says why when someone changes %s', (_what, tamper, why) => {
    const record = sampleRecord();
    tamper(record);
    expect(flawOf(record)).toMatch(why);
  });

  test('fails when any one value in any step is changed', () => {
    const other = (value) => ({ number: value + 1, boolean: !value })[typeof value] ?? `${value}x`;
    const paths = leavesOf(sampleRecord().steps, ['steps']);
    const unnoticed = paths.filter(
      (path) => flawOf(change(sampleRecord(), path, other)) === 'sound',
    );
    expect([paths.length > 200, unnoticed]).toEqual([true, []]);
  });

  test('never throws anything but a flaw, whatever is put anywhere in it', () => {
    const paths = leavesOf(sampleRecord())
      .flatMap((path) => [path, path.slice(0, -1)])
      .filter((path) => path.length > 0);
    const property = fc.property(fc.constantFrom(...paths), fc.jsonValue(), (path, value) => {
      expect(flawOf(change(sampleRecord(), path, () => value))).toMatch(/^(sound$|\w+: )/);
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });
});

describe('a record against what a player saw', () => {
  const record = sampleRecord();
  const events = Object.fromEntries(record.steps.map((step, index) => [index + 1, step.events]));
  const seen = { seedHash: record.seedHash, seat: 1, nonce: '하늘', events, secrets: [] };

  test('is sound, also with gaps in what they saw', () => {
    expect([flawOf(record, seen), flawOf(record, { ...seen, events: { 3: events[3] } })]).toEqual([
      'sound',
      'sound',
    ]);
  });

  test.each([
    ['seenHash', { seedHash: hashSeed(OTHER_SEED) }],
    ['seenHash', { nonce: null, pledge: { seedHash: hashSeed(OTHER_SEED), nonce: '하늘' } }],
    ['houseNonce', { houseSeats: [0] }],
    ['seenNonce', { nonce: 'mina' }],
    ['seenEvents', { events: { 2: events[1] } }],
    ['seenEvents', { events: { 999: events[1] } }],
    ['seenSecret', { secrets: [{ turn: 999, chamberIndex: 0, live: true }] }],
  ])('fails with %s although it agrees with itself', (kind, difference) => {
    expect(flawOf(record, { ...seen, ...difference })).toMatch(new RegExp(`^${kind}: `));
  });
});
