import { expect, test } from 'vitest';
import { withoutSpoilers } from './withoutSpoilers.ts';

const won = (table) => ({ table, wins: [1, 0], points: [1, 0], ending: 'played' });
const shown = { phase: 'playing', members: [{ id: 'a', points: 0, accuracy: 0.9, luck: 0.2 }] };

test.each(['playing', 'over'])('scores and luck wait while the server is %s', (phase) => {
  const member = { id: 'a', points: Number(phase === 'over'), accuracy: 0.8, luck: 0.7 };
  const heard = { phase, members: [member], pairings: [won('SEEN'), won('UNSEEN')] };
  expect(withoutSpoilers(heard, shown, ['SEEN'])).toMatchObject({
    ...shown,
    pairings: [won('SEEN'), { wins: [0, 0], points: [0, 0], ending: null }],
  });
});
