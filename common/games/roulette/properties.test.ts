import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random, streamKey } from '../../random.ts';
import { Refusal } from '../../refusals.ts';
import { firstStep, nextStep, replay } from '../../replay.ts';
import { sensibleBot } from './bot.ts';
import { rouletteRules as rules } from './rules.ts';
import { SETUP } from './setup.ts';

const seeds = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString('hex'));

function forMatches(numRuns, check) {
  const property = fc.property(seeds, (seed) => {
    check({ setup: SETUP, seed, nonces: ['a', 'b'] }, new Random(streamKey(seed, ['moves'])));
  });
  fc.assert(property, { seed: 20, numRuns });
}

/** Any move at all: legal, out of turn, stale or on an empty slot. */
function wildMove(state, random) {
  const seat = random.below(5) === 0 ? 1 - state.activeSeat : state.activeSeat;
  const turn = random.below(8) === 0 ? state.turn - 1 : state.turn;
  if (random.below(60) === 0) return { type: 'timeout', seat };
  return random.pick([
    { type: 'aim', seat, target: random.pick(['self', 'enemy']) },
    { type: 'useItem', seat, turn, slot: random.below(6) },
    { type: 'fire', seat, turn },
  ]);
}

function playWild(opening, random, { onStep = () => {}, onRefused = () => {} } = {}) {
  let step = firstStep(rules, opening);
  const moves = [];
  onStep(step);
  while (!rules.result(step.state)) {
    const move = wildMove(step.state, random);
    if (rules.refusal(step.state, move)) {
      onRefused(step, move);
    } else {
      step = nextStep(rules, step, move);
      moves.push(move);
      onStep(step);
    }
  }
  return { step, moves };
}

test('HP stays in range, and HP and counts are what the public events add up to', () => {
  forMatches(3000, (opening, random) => {
    const hp = [5, 5];
    const left = { live: 0, blank: 0 };
    const onStep = ({ state, events }) => {
      for (const event of events) {
        if (event.type === 'load') {
          expect([left.live, left.blank]).toEqual([0, 0]);
          Object.assign(left, { live: event.liveLeft, blank: event.blankLeft });
        }
        if (event.type === 'item' && event.item === 'heal') hp[event.seat] += 1;
        if (event.type === 'shot') {
          const victim = event.target === 'self' ? event.seat : 1 - event.seat;
          hp[victim] = Math.max(0, hp[victim] - event.damage);
          left[event.live ? 'live' : 'blank'] -= 1;
        }
      }
      const view = rules.view(state);
      const shown = [...view.duelists.map((duelist) => duelist.hp), view.liveLeft, view.blankLeft];
      expect(shown.join()).toBe([...hp, left.live, left.blank].join());
      expect(shown.every((count) => count >= 0 && count <= 5)).toBe(true);
    };
    playWild(opening, random, { onStep });
  });
});

test('replaying the accepted moves gives the same state', () => {
  forMatches(3000, (opening, random) => {
    const { step, moves } = playWild(opening, random);
    expect(replay(rules, opening, JSON.parse(JSON.stringify(moves))).at(-1)).toEqual(step);
  });
});

test('a refused move changes nothing, and no move changes an earlier step', () => {
  let refused = 0;
  forMatches(2000, (opening, random) => {
    const history = [];
    playWild(opening, random, {
      onStep: (step) => history.push([step, JSON.stringify([step.state, step.drawn])]),
      onRefused: (step, move) => {
        refused += 1;
        expect(() => nextStep(rules, step, move)).toThrow(Refusal);
      },
    });
    const changed = history.filter(
      ([step, then]) => JSON.stringify([step.state, step.drawn]) !== then,
    );
    expect(changed).toEqual([]);
  });
  expect(refused).toBeGreaterThan(10_000);
});

test('the view is the same for any order of the unfired chambers', () => {
  forMatches(1000, (opening, random) => {
    const onStep = ({ state }) => {
      const fired = state.cylinder.slice(0, state.chamberIndex);
      const cylinder = [...fired, ...state.cylinder.slice(state.chamberIndex).sort()];
      expect(JSON.stringify(rules.view({ ...state, cylinder }))).toBe(
        JSON.stringify(rules.view(state)),
      );
    };
    playWild(opening, random, { onStep });
  });
});

test('the house bot makes only legal moves, and beats random play', () => {
  let wins = 0;
  forMatches(1000, (opening, random) => {
    let step = firstStep(rules, opening);
    while (!rules.result(step.state)) {
      const own = sensibleBot.move(rules.view(step.state), 0, rules.secret(step.state, 0));
      const move = own ?? wildMove(step.state, random);
      if (own || !rules.refusal(step.state, move)) step = nextStep(rules, step, move);
    }
    if (rules.result(step.state).winners[0] === 0) wins += 1;
  });
  expect(wins).toBeGreaterThan(850);
});
