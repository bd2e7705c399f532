import { expect, test } from 'vitest';
import { luckAndSkillOf } from './luckAndSkill.ts';

const review = (result, ...mistakes) => ({
  graph: [0.5, result],
  decisions: [],
  players: mistakes.map((sum) => ({ mistakes: sum })),
});

test.each([
  [review(1, 0.204, 0.104), 0, { verdict: 'luckyWin', luck: '+60', own: '−20', others: '+10' }],
  [review(1, 0.204, 0.104), 1, { verdict: 'unluckyLoss', luck: '−60', own: '−10', others: '+20' }],
  [review(0, 0.7, 0), 0, { verdict: 'outplayed', luck: '+20', own: '−70', others: '0' }],
  [review(0, 0.7, 0), 1, { verdict: 'skilledWin', luck: '−20', own: '0', others: '+70' }],
  [review(0.5, 0.1, 0), 0, { verdict: 'unfinished', luck: '+10', own: '−10', others: '0' }],
])('the sentence names the larger cause, and its points add up: %#', (match, seat, split) => {
  expect(luckAndSkillOf(match, seat)).toEqual(split);
});

test('a forfeit counts neither as skill nor as a mistake', () => {
  const match = { ...review(1, 0, 0.54), decisions: [{ seat: 1, action: 'forfeit', cost: 0.44 }] };
  expect([luckAndSkillOf(match, 0), luckAndSkillOf(match, 1)]).toEqual([
    { verdict: 'wonByForfeit', luck: '−4', own: '0', others: '+10', forfeit: '+44' },
    { verdict: 'forfeited', luck: '+4', own: '−10', others: '0', forfeit: '−44' },
  ]);
});

test('neither a timeout nor a lost link is called a forfeit', () => {
  const verdicts = (cause) => {
    const decisions = [{ seat: 1, action: 'forfeit', cause, cost: 0.44 }];
    return [0, 1].map((seat) => luckAndSkillOf({ ...review(1, 0, 0.54), decisions }, seat).verdict);
  };
  expect(verdicts('timeout')).toEqual(['wonOnTime', 'lostOnTime']);
  expect(verdicts('dropped')).toEqual(['wonByDrop', 'lostByDrop']);
});
