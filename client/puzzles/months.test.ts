import { expect, test } from 'vitest';
import { monthsUntil, weeksOf } from './months.ts';

test('the archive has each month from the first puzzle to today', () => {
  expect(monthsUntil('2026-03-01')).toEqual(['2026-01', '2026-02', '2026-03']);
  expect(monthsUntil('2027-01-31').at(-1)).toBe('2027-01');
  expect(monthsUntil('2025-06-01')).toEqual(['2026-01']);
});

test('a month has four to six whole weeks, each from a Sunday', () => {
  const ends = (month) => [weeksOf(month).length, weeksOf(month)[0][0], weeksOf(month).at(-1)[6]];
  expect(ends('2026-01')).toEqual([5, '2025-12-28', '2026-01-31']);
  expect(ends('2026-02')).toEqual([4, '2026-02-01', '2026-02-28']);
  expect(ends('2026-08')).toEqual([6, '2026-07-26', '2026-09-05']);
});
