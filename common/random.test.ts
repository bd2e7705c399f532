import { expect, test } from 'vitest';
import { Random, streamKey } from './random.ts';

const SEED = '07'.repeat(32);
const draw = (random, count) => Array.from({ length: count }, () => random.below(1000));

test('a stream resumes from any position', () => {
  const key = streamKey(SEED, []);
  const whole = draw(new Random(key), 30);
  for (const position of [1, 7, 8, 9, 16]) {
    expect(draw(new Random(key, position), 30 - position)).toEqual(whole.slice(position));
  }
});

test('every nonce, its seat and its bounds change the stream', () => {
  const lists = [
    ['', ''],
    ['ab', ''],
    ['', 'ab'],
    ['a', 'b'],
    ['b', 'a'],
  ];
  const streams = lists.map((nonces) => draw(new Random(streamKey(SEED, nonces)), 4).join());
  expect(new Set(streams).size).toBe(lists.length);
});

test('a range that does not divide the word evenly is still drawn evenly', () => {
  const random = new Random(streamKey(SEED, []));
  const third = 2 ** 30;
  const low = Array.from({ length: 6000 }, () => random.below(3 * third)).filter((n) => n < third);
  // Taking the remainder alone would put half of the draws here.
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});
