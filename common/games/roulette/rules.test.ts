import { describe, expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { rouletteRules as rules } from './rules.ts';
import { SETUP } from './setup.ts';

const anyRandom = () => new Random(new Uint8Array(32));

/** A stream that gives these draws, and fails the test if the rules ask for more. */
function scripted(...draws) {
  const random = anyRandom();
  random.below = () => {
    expect(draws).not.toHaveLength(0);
    return draws.shift();
  };
  return random;
}

const slots = (...items) => [...items, '', '', '', '', '', ''].slice(0, 6);

/** Seat 0 to move. The cylinder is spelled with L for live and B for blank. */
function position(cylinder, { me = {}, enemy = {}, ...rest } = {}) {
  const { state } = rules.start(SETUP, anyRandom());
  const [first, second] = state.duelists.map((duelist) => ({ ...duelist, items: slots() }));
  return {
    ...state,
    activeSeat: 0,
    cylinder: [...cylinder].map((letter) => (letter === 'L' ? 'live' : 'blank')),
    duelists: [
      { ...first, ...me },
      { ...second, ...enemy },
    ],
    ...rest,
  };
}

const moveIn = (state, move) => ({ seat: state.activeSeat, ...move });

function play(state, ...moves) {
  return moves.reduce((current, partial) => {
    const move = moveIn(current, partial(current));
    expect(rules.refusal(current, move)).toBeNull();
    return rules.apply(current, move, anyRandom()).state;
  }, state);
}

const aim = (target) => () => ({ type: 'aim', target });
const use = (slot) => (state) => ({ type: 'useItem', slot, turn: state.turn });
const fire = (state) => ({ type: 'fire', turn: state.turn });
const timeout = () => ({ type: 'timeout' });
const hps = (state) => state.duelists.map((duelist) => duelist.hp);
const refusalOf = (state, partial) => rules.refusal(state, moveIn(state, partial(state)))?.code;

describe('the start', () => {
  const cylinder = [1, 0, 0, 1, 0, 0];
  const deals = [0, 1, 2, 2, 2, 1];

  test.each([0, 1])('the coin can give seat %i the first move', (seat) => {
    const { state, events } = rules.start(SETUP, scripted(seat, ...cylinder, ...deals));
    expect(state.activeSeat).toBe(seat);
    expect(events[0]).toEqual({ type: 'toss', seat });
  });

  test('both have 5 HP, aim at themselves and are dealt 3 public items', () => {
    const { state } = rules.start(SETUP, scripted(0, ...cylinder, ...deals));
    expect(rules.view(state).duelists).toEqual([
      { hp: 5, aim: 'self', bombArmed: false, items: slots('heal', 'search', 'bomb') },
      { hp: 5, aim: 'self', bombArmed: false, items: slots('bomb', 'bomb', 'search') },
    ]);
  });

  test('a cylinder that is all live or all blank is drawn again', () => {
    const draws = [0, ...Array(6).fill(1), ...Array(6).fill(0), ...cylinder, ...deals];
    const { state, events } = rules.start(SETUP, scripted(...draws));
    expect(state.cylinder).toEqual(['live', 'blank', 'blank', 'live', 'blank', 'blank']);
    expect(events[1]).toEqual({ type: 'load', liveLeft: 2, blankLeft: 4 });
  });

  test('the view gives the counts and never the order', () => {
    const view = rules.view(position('LLBBBB'));
    expect(view).toMatchObject({ liveLeft: 2, blankLeft: 4, chamberIndex: 0, spent: [] });
    expect(rules.view(position('BBBLBL'))).toEqual(view);
  });
});

describe('a shot', () => {
  test.each([
    ['self', 'B', [5, 5], 0],
    ['self', 'L', [4, 5], 1],
    ['enemy', 'B', [5, 5], 1],
    ['enemy', 'L', [5, 4], 1],
  ])('at %s with %s leaves %j, and seat %i moves', (target, round, hp, next) => {
    for (const [cylinder, chamberIndex] of [
      [`${round}LBLBL`, 0],
      [`LBLBL${round}`, 5],
    ]) {
      const after = play(position(cylinder, { chamberIndex }), aim(target), fire);
      expect(hps(after)).toEqual(hp);
      expect(after).toMatchObject({ activeSeat: next, turn: 2 });
    }
  });

  test('whoever reaches 0 loses at once, with no reload after it', () => {
    const state = position('BBBBBL', { chamberIndex: 5, me: { hp: 1 } });
    const { state: after, events } = rules.apply(state, moveIn(state, fire(state)), scripted());
    expect(rules.result(after)).toEqual({ winners: [1], ending: 'knockout', places: [2, 1] });
    expect(events.map((event) => event.type)).toEqual(['shot', 'end']);
    expect(rules.view(after)).toMatchObject({ chamberIndex: 0, liveLeft: 0, blankLeft: 0 });
    expect(rules.clock(after)).toBeNull();
    expect(refusalOf(after, fire)).toBe('not_playing');
  });

  test('the cylinder is loaded after the sixth shot, even if only blanks were left', () => {
    const fifth = play(position('LBBBBB'), fire, fire, fire, fire, fire);
    expect(rules.view(fifth)).toMatchObject({ chamberIndex: 5, liveLeft: 0, blankLeft: 1 });
    expect(fifth.duelists[0].items).toEqual(slots());
    const sixth = rules.view(play(fifth, fire));
    expect(sixth.chamberIndex).toBe(0);
    expect(sixth.liveLeft + sixth.blankLeft).toBe(6);
  });

  test('items carry over in their slots; new ones fill the lowest free slots while they fit', () => {
    const state = position('LBBBBB', {
      chamberIndex: 5,
      me: { items: ['', 'bomb', '', '', 'heal', ''] },
      enemy: { items: ['heal', 'heal', 'heal', 'heal', '', 'heal'] },
    });
    const random = scripted(1, 0, 0, 0, 0, 0, 1, 1, 1, 2);
    const { duelists } = rules.apply(state, moveIn(state, fire(state)), random).state;
    expect(duelists[0].items).toEqual(['search', 'bomb', 'search', 'search', 'heal', '']);
    expect(duelists[1].items).toEqual(['heal', 'heal', 'heal', 'heal', 'bomb', 'heal']);
  });

  test('aim stays where each player left it', () => {
    const after = play(position('BLBBBB'), aim('enemy'), fire, fire);
    expect(after.duelists.map((duelist) => duelist.aim)).toEqual(['enemy', 'self']);
  });
});

describe('a turn', () => {
  const state = position('LBBBBB', { enemy: { hp: 3, items: slots('heal') } });

  test.each([
    { type: 'aim', target: 'enemy' },
    { type: 'useItem', slot: 0, turn: 1 },
    { type: 'fire', turn: 1 },
    { type: 'timeout' },
  ])('the other player cannot $type', (move) => {
    expect(rules.refusal(state, { ...move, seat: 1 })?.code).toBe('not_your_turn');
  });

  test('the other player can surrender', () => {
    const after = play(state, () => ({ type: 'forfeit', seat: 1, cause: 'surrender' }));
    expect(rules.result(after)).toEqual({ winners: [0], ending: 'surrender', places: [1, 2] });
  });

  test('a repeated shot is stale, although the turn was kept', () => {
    const after = play(position('BLBBBB'), fire);
    expect(rules.refusal(after, { type: 'fire', seat: 0, turn: 1 })?.code).toBe('stale_turn');
  });

  test('any number of items can be used before the shot', () => {
    const me = { hp: 2, items: slots('heal', 'heal', 'search', 'bomb') };
    const moves = [use(0), aim('enemy'), use(1), use(2), use(3), fire];
    expect(hps(play(position('LBBBBB', { me }), ...moves))).toEqual([4, 3]);
  });

  test('aim can change 200 times in a turn, and again in the next', () => {
    const restless = play(position('BLBBBB'), ...Array(200).fill(aim('self')));
    expect(refusalOf(restless, aim('enemy'))).toBe('too_many_aims');
    expect(refusalOf(play(restless, fire), aim('enemy'))).toBeUndefined();
  });

  test('an abandoned match has no winner', () => {
    const after = play(state, () => ({ type: 'abandon' }));
    expect(rules.result(after)).toEqual({ winners: [], ending: 'abandoned', places: [1, 1] });
  });
});

describe('items', () => {
  const holding = (cylinder, item, me = {}) =>
    position(cylinder, { me: { items: slots(item, item), ...me } });

  test('Heal gives 1 HP, and is refused at 5', () => {
    const healed = play(holding('LBBBBB', 'heal', { hp: 4 }), use(0));
    expect(healed.duelists[0]).toMatchObject({ hp: 5, items: slots('', 'heal') });
    expect(refusalOf(healed, use(1))).toBe('full_hp');
  });

  test.each([
    ['LBBBBB', true],
    ['BLBBBB', false],
  ])('Search in %s tells its user alone, until the shot', (cylinder, live) => {
    const state = holding(cylinder, 'search');
    expect(rules.secret(state, 0)).toBeNull();
    const { state: searched, events } = rules.apply(
      state,
      moveIn(state, use(0)(state)),
      scripted(),
    );
    expect(events).toEqual([{ type: 'item', seat: 0, slot: 0, item: 'search' }]);
    expect(rules.secret(searched, 0)).toEqual({ turn: 1, chamberIndex: 0, live });
    expect(rules.secret(searched, 1)).toBeNull();
    const fired = play(searched, fire);
    expect([rules.secret(fired, 0), rules.secret(fired, 1)]).toEqual([null, null]);
  });

  test('a chamber is searched once, and the next one can be searched again', () => {
    const searched = play(holding('BLBBBB', 'search'), use(0));
    expect(refusalOf(searched, use(1))).toBe('already_searched');
    expect(rules.secret(play(searched, fire, use(1)), 0)?.live).toBe(true);
  });

  test('Search is legal when the counts already tell the answer', () => {
    const state = { ...holding('LBBBBB', 'search'), chamberIndex: 3 };
    expect(play(state, use(0)).duelists[0].items[0]).toBe('');
  });

  test.each([
    ['enemy', 'L', [5, 3]],
    ['self', 'L', [3, 5]],
    ['enemy', 'B', [5, 5]],
  ])('a Bomb fired at %s with %s leaves %j, and is spent', (target, round, hp) => {
    const after = play(holding(`${round}LBBBB`, 'bomb'), use(0), aim(target), fire);
    expect(hps(after)).toEqual(hp);
    expect(after.duelists[0].bombArmed).toBe(false);
  });

  test('a second Bomb is refused', () => {
    expect(refusalOf(play(holding('LBBBBB', 'bomb'), use(0)), use(1))).toBe('bomb_armed');
  });

  test('HP never goes below 0', () => {
    expect(hps(play(holding('LBBBBB', 'bomb', { hp: 1 }), use(0), fire))).toEqual([0, 5]);
  });

  test.each([2, 6, -1])('slot %i holds nothing to use', (slot) => {
    expect(refusalOf(holding('LBBBBB', 'bomb'), use(slot))).toBe('empty_slot');
  });
});

describe('the clock', () => {
  test('a turn lasts 30 s plus the animations before it', () => {
    const first = position('BBBBBL');
    expect(rules.clock(first).ms).toBe(30_000 + SETUP.tossMs + SETUP.loadMs);
    expect(rules.clock(play(first, fire)).ms).toBe(30_000 + SETUP.shotMs);
    const reloaded = play({ ...first, chamberIndex: 5 }, fire);
    expect(rules.clock(reloaded).ms).toBe(30_000 + SETUP.shotMs + SETUP.loadMs);
  });

  test('aiming and items do not restart it', () => {
    const state = position('LBBBBB', { me: { items: slots('bomb') } });
    expect(rules.clock(play(state, aim('enemy'), use(0)))).toEqual(rules.clock(state));
  });

  test('a timeout fires at the enemy and leaves the aim alone', () => {
    const after = play(position('LBBBBB'), timeout);
    expect(hps(after)).toEqual([5, 4]);
    expect(after.duelists[0].aim).toBe('self');
  });

  test("a player's second timeout in a row forfeits", () => {
    const after = play(position('BBBBBL'), timeout, aim('enemy'), fire, timeout);
    expect(rules.result(after)).toEqual({ winners: [1], ending: 'timeout', places: [2, 1] });
  });

  test('a shot of their own in between starts the count again', () => {
    const passBack = [aim('enemy'), fire];
    const moves = [timeout, ...passBack, ...passBack, ...passBack, timeout];
    expect(rules.result(play(position('BBBBBL'), ...moves))).toBeNull();
  });
});
