import { describe, expect, test } from 'vitest';
import { Random, streamKey } from '../../random.ts';
import { firstStep } from '../../replay.ts';
import { matchesAmong, quantile, shareAmong } from './balance.ts';
import { standoffBots } from './bot.ts';
import { animationMs } from './pace.ts';
import { standoffRules as rules } from './rules.ts';
import { PRESETS } from './setup.ts';
import { playMatch, seedOf, startOf } from './testing/matches.ts';
import { CARDS } from './types.ts';

const { careless, sensible, perfect } = standoffBots;
const random = new Random(streamKey(seedOf(1), []));
const SEEDS = Array.from({ length: 600 }, () => random.below(2 ** 32));
const GHOST = { hp: 0, ghost: true };

/** A view in which seat 0 is to shoot, with three of each round left. */
function viewOf(seats, fields) {
  const view = rules.view(firstStep(rules, startOf(seats.length, {}, 1)).state);
  return {
    ...view,
    seats: view.seats.map((seat, at) => ({ ...seat, safe: false, ...seats[at] })),
    activeSeat: 0,
    liveLeft: 3,
    blankLeft: 3,
    ...fields,
  };
}

function movesOf(bot, view, seat, { hand = [], next = null } = {}) {
  const secret = { hand: [0, 1, 2, 3].map((slot) => hand[slot] ?? ''), faceDown: null, next };
  return SEEDS.map((seed) => bot.move(view, seat, secret, seed));
}

const targetsOf = (...sight) => [...new Set(movesOf(...sight).map(({ target }) => target))].sort();

describe.each(Object.entries(standoffBots))('the %s house', (_, bot) => {
  test('makes only legal moves, and ends a match under any option', () => {
    const decks = [...CARDS.map((card) => [card]), ['heal', 'vest'], ['heal', 'leech', 'steal']];
    const choices = [
      ...Object.values(PRESETS),
      { ghosts: false },
      ...decks.map((cards) => ({ cards, hearts: 6 })),
    ];
    const choose = (state) => {
      const view = rules.view(state);
      const moveOf = (seat) => bot.move(view, seat, rules.secret(state, seat), random.pick(SEEDS));
      return moveOf(random.pick(rules.movers(state))) ?? moveOf(state.activeSeat);
    };
    for (const [at, options] of choices.entries()) {
      for (const seats of [2, 3 + (at % 6)]) {
        const { state } = playMatch(startOf(seats, options, at), choose).steps.at(-1);
        expect(state.result.ending).toBe('knockout');
        expect(state.turn).toBeLessThan(30 + 8 * seats * state.maxHp);
      }
    }
  });

  test('spreads its shots evenly over players who look alike', () => {
    const moves = movesOf(bot, viewOf([{}, {}, {}, {}]), 0, { next: 'live' });
    for (const seat of [1, 2, 3])
      expect(moves.filter(({ target }) => target === seat).length / 200).toBeCloseTo(1, 0.3);
  });

  test('lays bluffs', () => {
    const view = viewOf([{ cards: 4 }, {}, {}, {}], { liveLeft: 5, blankLeft: 1 });
    const moves = movesOf(bot, view, 0, { hand: Array(4).fill('eject') });
    expect(moves.some(({ faceDown }) => faceDown)).toBe(true);
  });

  test('as a ghost it lies, tells the truth or stays silent, and is silent when the counts tell', () => {
    const said = (fields) =>
      new Set(
        movesOf(bot, viewOf([{}, {}, GHOST], fields), 2, { next: 'live' }).map(
          (move) => move?.says,
        ),
      );
    expect(said()).toEqual(new Set(['live', 'blank', undefined]));
    expect(said({ blankLeft: 0 })).toEqual(new Set([undefined]));
  });
});

test.each([
  ['sensible', sensible],
  ['perfect', perfect],
])('the %s house avoids a face-down card and a heart that holds', (_, bot) => {
  const view = viewOf([{}, { hasFaceDown: true }, { hp: 1, safe: true }, {}]);
  expect(targetsOf(bot, view, 0, { next: 'live' })).toEqual([3]);
});

test('the careless house takes the bait, and the others do not', () => {
  const view = viewOf([{}, {}, { ...GHOST, whisper: 'blank' }]);
  const targets = [careless, sensible, perfect].map((bot) => targetsOf(bot, view, 0));
  expect(targets).toEqual([[0], [1], [1]]);
});

test('ghosts whisper in a changing order, after the animation and before the shooter moves', () => {
  const events = [{ type: 'shot' }, { type: 'hit' }];
  const firsts = new Set();
  for (let turn = 1; turn <= 30; turn++) {
    const view = viewOf([{}, {}, GHOST, GHOST, GHOST], { turn });
    const [shooter, ...ghosts] = [0, 2, 3, 4].map((seat) => sensible.pauseMs(events, view, seat));
    expect(Math.min(...ghosts)).toBeGreaterThan(animationMs(events, view));
    expect(Math.max(...ghosts)).toBeLessThan(shooter);
    expect(sensible.pauseMs(events, { ...view, blankLeft: 0 }, 0)).toBeLessThan(shooter);
    firsts.add(ghosts.indexOf(Math.min(...ghosts)));
  }
  expect(firsts.size).toBe(3);
});

describe('balance', () => {
  test('the median match of eight is under six minutes', () => {
    const lengths = matchesAmong(sensible, 8, 100).map(({ peopleMs }) => peopleMs / 60_000);
    expect(quantile(lengths, 0.5)).toBeGreaterThan(2);
    expect(quantile(lengths, 0.5)).toBeLessThan(6);
  });

  test.each([
    ['sensible', sensible, careless],
    ['perfect', perfect, sensible],
  ])('%s clearly beats the strength below', (_, bot, others) => {
    const { times, margin } = shareAmong(bot, others, 4, 200);
    expect(times - margin).toBeGreaterThan(1.3);
  });
});
