// What holds in every match, over seeded random play at every size and under every option.
import { describe, expect, test } from 'vitest';
import { countLive, ROUNDS } from '../../cylinder.ts';
import { Random, streamKey } from '../../random.ts';
import { verifyRecord } from '../../record/verify.ts';
import { replay } from '../../replay.ts';
import { standoffRules as rules } from './rules.ts';
import { PRESETS } from './setup.ts';
import { playMatch, seedOf, startOf } from './testing/matches.ts';
import { CARDS } from './types.ts';

const OPTIONS = [
  ...Object.values(PRESETS),
  { ghosts: false },
  { hearts: 6 },
  ...CARDS.map((card, at) => ({ cards: [card], hearts: 1 + (at % 3) })),
];

/** Any legal move, and now and then a timeout or someone leaving. */
function anyMove(state, random) {
  const mishap = random.below(150);
  if (mishap < 4) return { type: 'timeout', seat: state.activeSeat };
  if (mishap === 4)
    return { type: 'forfeit', seat: random.below(state.seats.length), cause: 'left' };
  return random.pick(rules.legalMoves(state, random.pick(rules.movers(state))));
}

function isSound(state) {
  const { seats, maxHp, setup, outOrder, result, activeSeat, cardsLeft } = state;
  const living = seats.filter(({ hp }) => hp > 0).length;
  const isSeatSound = ({ hp, hand, faceDown, ghost }, seat) => {
    const cards = [...hand, faceDown].filter(Boolean);
    const isInBounds = hp >= 0 && hp <= maxHp && hand.length === 4;
    const fitsHearts = hp > 0 ? !ghost : cards.length === 0 && (setup.ghosts || !ghost);
    const isDealt = cards.every((card) => setup.deck.includes(card));
    return isInBounds && fitsHearts && isDealt && outOrder.includes(seat) === (hp === 0);
  };
  const { liveLeft, blankLeft, spent } = rules.view(state);
  return (
    seats.every(isSeatSound) &&
    [0, 1, 2].includes(cardsLeft) &&
    liveLeft + blankLeft + spent.length === 6 &&
    state.whispers.every(({ seat }) => seats[seat].ghost) &&
    (result ? living === 1 : living > 1 && seats[activeSeat].hp > 0 && spent.length < 6)
  );
}

/** Every request that a seat could make in this turn. Only a face-up Steal reads its `target`. */
function everyMove({ turn, seats }, seat) {
  const targets = [...Array(8).keys()];
  const cards = seats[seat].hand.flatMap((card, slot) => [
    { slot },
    { slot, faceDown: true },
    ...(card === 'steal' ? targets.map((target) => ({ slot, target })) : []),
  ]);
  return [
    ...targets.map((target) => ({ type: 'fire', seat, turn, target })),
    ...cards.map((way) => ({ type: 'playCard', seat, turn, ...way })),
    ...ROUNDS.map((says) => ({ type: 'whisper', seat, turn, says })),
  ];
}

/** The same state with all that `seat` may not know drawn again. */
function withOtherSecrets(state, seat, random) {
  const knowsRound = state.seats[seat]?.ghost || (state.searched && seat === state.activeSeat);
  const kept = state.cylinder.slice(0, state.chamberIndex + Number(Boolean(knowsRound)));
  const other = (card) => card && random.pick(state.setup.deck);
  return {
    ...state,
    cylinder: [...kept, ...state.cylinder.slice(kept.length).reverse()],
    seats: state.seats.map((own, at) =>
      at === seat
        ? own
        : { ...own, hand: own.hand.map(other).reverse(), faceDown: other(own.faceDown) },
    ),
  };
}

const asText = (moves) =>
  moves
    .map((move) => JSON.stringify(move))
    .sort()
    .join();

describe.each([2, 3, 4, 5, 6, 7, 8])('%i players', (seats) => {
  const random = new Random(streamKey(seedOf(seats), []));
  const matches = OPTIONS.map((options, at) => {
    const start = startOf(seats, options, 100 * seats + at);
    return { start, ...playMatch(start, (state) => anyMove(state, random)) };
  });
  const states = matches.flatMap(({ steps }) => steps.map(({ state }) => state));

  test('a match ends with every place taken once, and hearts and cards stay in bounds', () => {
    expect(states.find((state) => !isSound(state))).toBeUndefined();
    for (const { steps } of matches) {
      const { places, winners } = steps.at(-1).state.result;
      expect(places.toSorted()).toEqual(places.map((_, at) => at + 1));
      expect(winners).toEqual([places.indexOf(1)]);
    }
    const loadings = states.map(({ cylinder }) => countLive(cylinder));
    expect([Math.min(...loadings), Math.max(...loadings)]).toEqual([1, 5]);
  });

  test('the legal moves are exactly those that are not refused', () => {
    for (const state of states) {
      const all = state.seats.flatMap((_, seat) => everyMove(state, seat));
      const legal = rules.movers(state).flatMap((seat) => rules.legalMoves(state, seat));
      expect(asText(legal)).toBe(asText(all.filter((move) => !rules.refusal(state, move))));
    }
  });

  test('a record replays to the same state, and passes its check', () => {
    for (const { steps, record } of matches) {
      const checked = verifyRecord(record());
      const again = replay(
        rules,
        checked,
        checked.steps.slice(1).map(({ move }) => move),
      );
      expect(again.at(-1)).toEqual(steps.at(-1));
    }
  });

  test('what a seat may not know changes neither the view nor its secret', () => {
    const sightOf = (state, seat) => JSON.stringify([rules.view(state), rules.secret(state, seat)]);
    for (const state of states) {
      const seat = random.below(seats + 1) - 1;
      expect(sightOf(withOtherSecrets(state, seat, random), seat)).toBe(sightOf(state, seat));
    }
  });
});

describe('a changed record fails its check', () => {
  const random = new Random(streamKey(seedOf(1), []));
  const options = { hearts: 2, cards: ['bomb', 'vest'] };
  const { record } = playMatch(startOf(4, options, 1), (state) => anyMove(state, random));

  test.each([
    ['options', { hearts: 3 }],
    ['options', { hearts: undefined }],
    ['options', { cards: ['bomb'] }],
    ['options', { ghosts: false }],
    ['setup', { hearts: 3 }],
    ['setup', { deck: ['vest', 'bomb'] }],
    ['setup', { ghosts: false }],
    ...[
      'chambers',
      'handSize',
      'firstCards',
      'cardsPerShot',
      'bombDamage',
      'timeoutsToForfeit',
    ].map((name) => ['setup', { [name]: 5 }]),
  ])('with %s %o', (part, change) => {
    const changed = record();
    expect(() => verifyRecord(changed)).not.toThrow();
    Object.assign(changed[part], change);
    expect(() => verifyRecord(changed)).toThrow(/setup/);
  });
});
