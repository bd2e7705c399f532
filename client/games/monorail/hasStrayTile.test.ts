import { expect, test } from 'vitest';
import { STATION } from '../../../common/games/monorail/setup.ts';
import { drawn } from '../../../common/games/monorail/testing/drawing.ts';
import { hasStrayTile } from './hasStrayTile.ts';

const LOOP = [
  ...STATION,
  ...drawn(2, 0, '┐', '┘'),
  ...drawn(-1, 0, '┌', '└'),
  ...drawn(0, 1, '──'),
];

test('a closed loop has a stray tile if it leaves any out, the station included', () => {
  expect(hasStrayTile(LOOP)).toBe(false);
  expect(hasStrayTile(LOOP.slice(0, -1))).toBe(false);
  expect(hasStrayTile([...LOOP, ...drawn(0, -1, '─')])).toBe(true);
  expect(hasStrayTile([...STATION, ...drawn(0, 1, '┌┐', '└┘')])).toBe(true);
});
