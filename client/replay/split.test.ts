import { expect, test } from 'vitest';
import { splitOf } from './split.ts';

const review = (result, ...mistakes) => ({
  graph: [0.5, result],
  players: mistakes.map((sum) => ({ mistakes: sum })),
});

test.each([
  [review(1, 0.204, 0.104), 0, { verdict: 'luckyWin', luck: '+60', own: '−20', others: '+10' }],
  [review(1, 0.204, 0.104), 1, { verdict: 'unluckyLoss', luck: '−60', own: '−10', others: '+20' }],
  [review(0, 0.7, 0), 0, { verdict: 'outplayed', luck: '+20', own: '−70', others: '0' }],
  [review(0, 0.7, 0), 1, { verdict: 'skilledWin', luck: '−20', own: '0', others: '+70' }],
  [review(0.5, 0.1, 0), 0, { verdict: 'unfinished', luck: '+10', own: '−10', others: '0' }],
])('the sentence names the larger cause, and its points add up: %#', (match, seat, split) => {
  expect(splitOf(match, seat)).toEqual(split);
});
