import { expect, test } from 'vitest';
import { SHOT_MS } from '../../pace.ts';
import { firstStep } from '../../replay.ts';
import { animationMs, shotTimes } from './pace.ts';
import { standoffRules as rules } from './rules.ts';
import { leadInMs } from './setup.ts';
import { startOf } from './testing/matches.ts';

const opening = rules.view(firstStep(rules, startOf(2, {}, 1)).state);
const [LIVE, BLANK] = [
  { liveLeft: 2, blankLeft: 0 },
  { liveLeft: 0, blankLeft: 2 },
];

test.each([
  ['an uncertain round', { liveLeft: 1, blankLeft: 1 }, {}, 'tense'],
  [
    'a round that only the shooter knows',
    { liveLeft: 1, blankLeft: 1, searched: true },
    {},
    'tense',
  ],
  ['a sure hit', LIVE, {}, 'brisk'],
  ['a sure hit on a face-down card', LIVE, { hasFaceDown: true }, 'tense'],
  ['a sure hit on a last heart', LIVE, { hp: 1 }, 'tense'],
  ['a Bomb on two hearts', { ...LIVE, bombArmed: true }, { hp: 2 }, 'tense'],
  ['a sure blank at a face-down card', BLANK, { hasFaceDown: true, hp: 1 }, 'brisk'],
  [
    'an inverted blank at a face-down card',
    { ...BLANK, inverted: true },
    { hasFaceDown: true },
    'tense',
  ],
  ['an inverted live round at a last heart', { ...LIVE, inverted: true }, { hp: 1 }, 'brisk'],
])('a shot with %s', (_, fields, target, pace) => {
  const seats = opening.seats.with(1, { ...opening.seats[1], ...target });
  expect(shotTimes({ ...opening, activeSeat: 0, seats, ...fields }, 1)).toBe(SHOT_MS[pace]);
});

test('the clock allows for the longest form of a shot and of a loading', () => {
  for (const event of [
    { type: 'shot', live: true },
    { type: 'shot', live: false },
    { type: 'load' },
  ])
    expect(animationMs([event], opening)).toBeLessThanOrEqual(leadInMs([event]));
});
