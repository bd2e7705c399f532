import { expect, test } from 'vitest';
import { withXp, xpKept, xpToLeave } from './character.ts';

test('experience is kept only as far as the top level', () => {
  const nearTop = { level: 14, xp: xpToLeave(14) - 30 };
  expect(xpKept({ level: 1, xp: 90 }, 100)).toBe(100);
  expect(xpKept(nearTop, 100)).toBe(30);
  expect(withXp(nearTop, 30)).toEqual(withXp(nearTop, 100));
  expect(xpKept({ level: 15, xp: 0 }, 10)).toBe(0);
});
