import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WAITS } from '../common/limits.ts';
import { callApi } from './api.ts';

vi.mock('./paths.ts', () => ({ BASE_URL: '/' }));
vi.mock('./language.ts', () => ({ localize: (english) => () => english }));

const SLOW_MS = WAITS.heavyWorkMs + 5000;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    'fetch',
    (_, { signal }) =>
      new Promise((resolve, reject) => {
        setTimeout(() => resolve({ ok: true, json: async () => 'answered' }), SLOW_MS);
        signal.addEventListener('abort', reject);
      }),
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['matches/1', 'answered'],
  ['matches/1/review', 'answered'],
  ['puzzles/roulette/2026-11-30', 'answered'],
  ['endless/roulette', 'answered'],
  ['players/1/progress', 'answered'],
  ['rankings/roulette', 'answered'],
  ['tables', 'given up'],
])('a call to %s that outlasts the server’s queue is %s', async (route, outcome) => {
  const call = callApi(route).catch(() => 'given up');
  await vi.advanceTimersByTimeAsync(SLOW_MS);
  expect(await call).toBe(outcome);
});
