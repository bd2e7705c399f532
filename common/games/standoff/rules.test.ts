import { describe, expect, test } from 'vitest';
import { firstStep, nextStep } from '../../replay.ts';
import { standoff } from './game.ts';
import { standoffRules as rules } from './rules.ts';
import { leadInMs, PRESETS } from './setup.ts';
import { startOf } from './testing/matches.ts';
import { CARDS } from './types.ts';

const roundsOf = (letters) => [...letters].map((letter) => (letter === 'L' ? 'live' : 'blank'));
const handOf = (cards = []) => [0, 1, 2, 3].map((slot) => cards[slot] ?? '');
const GHOST = { hp: 0, ghost: true };

/** A match in mid-play with seat 0 to shoot. The cylinder starts with `rounds`, and only Heal is drawn. */
class Scene {
  constructor(rounds, seats = [{}, {}, {}], options = {}) {
    const step = firstStep(rules, startOf(seats.length, { cards: ['heal'], ...options }, 1));
    const state = {
      ...step.state,
      activeSeat: 0,
      cylinder: roundsOf(`${rounds}LBLBLB`.slice(0, 6)),
      seats: step.state.seats.map((seat, at) => ({
        ...seat,
        safe: false,
        ...seats[at],
        hand: handOf(seats[at].hand),
      })),
      outOrder: seats.flatMap(({ hp }, at) => (hp === 0 ? at : [])),
    };
    this.step = { ...step, state };
  }

  get state() {
    return this.step.state;
  }

  get view() {
    return rules.view(this.state);
  }

  get hearts() {
    return this.state.seats.map(({ hp }) => hp);
  }

  get events() {
    return this.step.events;
  }

  get types() {
    return this.events.map(({ type }) => type);
  }

  secret(seat) {
    return rules.secret(this.state, seat);
  }

  moveOf(fields) {
    return { seat: this.state.activeSeat, turn: this.state.turn, ...fields };
  }

  refusal(fields) {
    return rules.refusal(this.state, this.moveOf(fields))?.code ?? null;
  }

  move(fields) {
    this.step = nextStep(rules, this.step, this.moveOf(fields));
    return this;
  }

  fire(target) {
    return this.move({ type: 'fire', target });
  }

  play(card, how) {
    const slot = this.state.seats[this.state.activeSeat].hand.indexOf(card);
    return this.move({ type: 'playCard', slot, ...how });
  }

  whisper(seat, says) {
    return this.move({ type: 'whisper', seat, says });
  }

  forfeit(seat, cause = 'surrender') {
    return this.move({ type: 'forfeit', seat, cause });
  }

  timeOut() {
    return this.move({ type: 'timeout' });
  }
}

const scene = (...how) => new Scene(...how);
const opening = (seats, options = {}, seed = 1) => firstStep(rules, startOf(seats, options, seed));

describe('the start', () => {
  test.each([
    [2, 4],
    [3, 3],
    [4, 3],
    [5, 2],
    [8, 2],
  ])('%i players have %i hearts and two cards, and the first shooter draws none', (seats, hp) => {
    const { state, events } = opening(seats);
    expect(events.map(({ type }) => type)).toEqual(['deal', 'first', 'load']);
    expect(rules.view(state)).toMatchObject({
      maxHp: hp,
      turn: 1,
      cardsLeft: 2,
      seats: state.seats.map((_, seat) => ({ hp, cards: 2, safe: seat !== events[1].seat })),
    });
  });

  test('any seat can start, and any kind of card can be dealt', () => {
    const states = Array.from({ length: 80 }, (_, seed) => opening(8, {}, seed).state);
    expect(new Set(states.map(({ activeSeat }) => activeSeat)).size).toBe(8);
    const dealt = states.flatMap(({ seats }) => seats.flatMap(({ hand }) => hand.slice(0, 2)));
    expect(new Set(dealt)).toEqual(new Set(CARDS));
  });
});

describe('a shot', () => {
  test.each([
    ['B', 0, [3, 3, 3], 0],
    ['L', 0, [2, 3, 3], 1],
    ['B', 2, [3, 3, 3], 1],
    ['L', 2, [3, 3, 2], 1],
  ])('%s at seat %i leaves %j, and seat %i draws and shoots', (round, target, hearts, next) => {
    const table = scene(round).fire(target);
    expect(table.hearts).toEqual(hearts);
    expect(table.view).toMatchObject({ activeSeat: next, turn: 2, spent: roundsOf(round) });
    expect(table.events.at(-1)).toEqual({ type: 'draw', seat: next });
    expect(table.secret(next).hand).toEqual(handOf(['heal']));
  });

  test('allows two cards, and a blank at oneself allows two more', () => {
    const table = scene('B', [{ hand: ['bomb', 'leech', 'search'] }, {}]);
    table.play('bomb').play('leech', { faceDown: true });
    expect(table.refusal({ type: 'playCard', slot: 2 })).toBe('no_cards_left');
    expect(table.fire(0).view.cardsLeft).toBe(2);
  });

  test('a full hand draws nothing', () => {
    const table = scene('B', [{}, { hand: Array(4).fill('bomb') }]).fire(1);
    expect(table.types).toEqual(['shot']);
  });

  test('the turn skips those who are out, and the sixth round brings a loading', () => {
    const table = scene('BBBBBL', [{}, GHOST, {}]);
    for (let shot = 0; shot < 5; shot++) table.fire(0);
    expect(table.fire(2).types).toEqual(['shot', 'hit', 'load', 'draw']);
    const { liveLeft, blankLeft, ...view } = table.view;
    expect(view).toMatchObject({ activeSeat: 2, chamberIndex: 0, spent: [] });
    expect(table.events[2]).toEqual({ type: 'load', liveLeft, blankLeft });
    expect(liveLeft + blankLeft).toBe(6);
  });

  test('a last heart holds until its first turn, even against a Bomb', () => {
    const table = scene('LL', [{ hand: ['bomb'] }, {}, { hp: 2, safe: true }]);
    table.play('bomb').fire(2);
    expect(table.events[1]).toEqual({ type: 'hit', seat: 2, damage: 1, hp: 1, held: true });
    expect(table.fire(2).events[1]).toMatchObject({ damage: 0, hp: 1, held: true });
    expect(table.fire(2).state.seats[2]).toMatchObject(GHOST);
  });
});

describe('the cards', () => {
  test('Heal gives one heart', () => {
    const table = scene('', [{ hp: 1, hand: ['', 'heal'] }, {}]).play('heal');
    expect(table.events).toEqual([{ type: 'card', seat: 0, card: 'heal', hp: 2 }]);
    expect(table.secret(0).hand).toEqual(handOf());
  });

  test('Search tells the shooter alone, and only until the round leaves', () => {
    const table = scene('BL', [{ hand: ['search'] }, {}]).play('search');
    expect([table.secret(0).next, table.secret(1).next]).toEqual(['blank', null]);
    expect(table.events).toEqual([{ type: 'card', seat: 0, card: 'search' }]);
    expect(table.fire(0).secret(0).next).toBeNull();
  });

  test.each([
    ['L', 1, [3, 1, 3]],
    ['L', 0, [1, 3, 3]],
    ['B', 0, [3, 3, 3]],
  ])('Bomb with %s at seat %i leaves %j, and is spent', (round, target, hearts) => {
    const table = scene(round, [{ hand: ['bomb'] }, {}, {}]);
    expect(table.play('bomb').fire(target).hearts).toEqual(hearts);
    expect(table.view.bombArmed).toBe(false);
  });

  test.each([
    ['a hit', 'L', 1, 1, {}, 2],
    ['a last heart', 'L', 1, 1, { hp: 1 }, 2],
    ['full hearts', 'L', 1, 3, {}, 3],
    ['a blank', 'B', 1, 1, {}, 1],
    ['a hit on oneself', 'L', 0, 2, {}, 1],
    ['a Vest', 'L', 1, 1, { faceDown: 'vest' }, 1],
    ['a Mirror', 'L', 1, 2, { faceDown: 'mirror' }, 1],
    ['a heart that holds', 'L', 1, 1, { hp: 1, safe: true }, 1],
  ])('Leech with %s', (_, round, target, hp, victim, after) => {
    const table = scene(round, [{ hp, hand: ['leech'] }, victim, {}]);
    expect(table.play('leech').fire(target).hearts[0]).toBe(after);
    expect(table.types.includes('leech')).toBe(after > hp);
    expect(table.view.leechArmed).toBe(false);
  });

  test('Leech gains one heart, even with a Bomb', () => {
    const table = scene('L', [{ hp: 1, hand: ['leech', 'bomb'] }, {}, {}]);
    expect(table.play('leech').play('bomb').fire(1).hearts).toEqual([2, 1, 3]);
  });

  test.each(['bomb', 'leech'])('Eject shows the round, and leaves a %s armed', (card) => {
    const table = scene('LB', [{ hand: [card, 'eject'] }, {}]);
    table.play(card).play('eject');
    expect(table.events).toEqual([{ type: 'card', seat: 0, card: 'eject', live: true }]);
    expect(table.view).toMatchObject({ turn: 1, spent: ['live'], [`${card}Armed`]: true });
  });

  test('Eject ends a Search, and loads again after the last round', () => {
    const table = scene('BBBBBL', [{ hand: ['search', 'eject'] }, {}]);
    for (let shot = 0; shot < 5; shot++) table.fire(0);
    expect(table.play('search').play('eject').types).toEqual(['card', 'load']);
    expect(table.view).toMatchObject({ activeSeat: 0, chamberIndex: 0, searched: false });
    expect(table.secret(0).next).toBeNull();
  });

  test('Invert turns the round and its Search, and the counts follow the round as loaded', () => {
    const table = scene('BLLBBB', [{ hand: ['search', 'invert'] }, {}, {}]);
    table.play('search').play('invert');
    expect(table.secret(0).next).toBe('live');
    expect(table.view).toMatchObject({ inverted: true, liveLeft: 2, blankLeft: 4 });
    expect(table.fire(1).hearts).toEqual([3, 2, 3]);
    expect(table.view).toMatchObject({
      inverted: false,
      liveLeft: 2,
      blankLeft: 3,
      spent: ['live'],
    });
  });

  test('a second Invert turns it back, and an Eject shows it as inverted', () => {
    const table = () => scene('L', [{ hand: ['invert', 'invert', 'eject'] }, {}]).play('invert');
    expect(table().play('invert').fire(1).events[0].live).toBe(true);
    expect(table().play('eject').events[0].live).toBe(false);
  });

  test('Steal moves a card, also into a hand that was full, and does not name it', () => {
    const thief = { hand: ['bomb', 'steal', 'bomb', 'bomb'] };
    const table = scene('', [thief, { hand: ['', '', 'mirror'], faceDown: 'vest' }]);
    table.play('steal', { target: 1 });
    expect(table.events).toEqual([{ type: 'card', seat: 0, card: 'steal', target: 1 }]);
    expect(table.secret(0).hand).toEqual(['bomb', 'mirror', 'bomb', 'bomb']);
    expect(table.secret(1)).toEqual({ hand: handOf(), faceDown: 'vest', next: null });
  });

  test('Steal can take any card of the hand', () => {
    const stolen = Array.from({ length: 20 }, (_, drawn) => {
      const table = scene('', [{ hand: ['steal'] }, { hand: ['vest', '', 'bomb', 'heal'] }]);
      table.step.drawn = drawn;
      return table.play('steal', { target: 1 }).secret(0).hand[0];
    });
    expect(new Set(stolen)).toEqual(new Set(['vest', 'bomb', 'heal']));
  });
});

describe('a face-down card', () => {
  test.each(CARDS)('%s is laid without its name or its effect', (card) => {
    const table = scene('', [{ hp: 1, hand: [card] }, {}]);
    const { seats, ...before } = table.view;
    table.play(card, { faceDown: true });
    expect(table.events).toEqual([{ type: 'faceDown', seat: 0 }]);
    expect(table.secret(0).faceDown).toBe(card);
    expect(table.view).toEqual({
      ...before,
      cardsLeft: 1,
      seats: [{ ...seats[0], cards: 0, hasFaceDown: true }, seats[1]],
    });
  });

  test.each([
    ['vest', [3, 3, 3]],
    ['mirror', [1, 3, 3]],
    ['heal', [3, 3, 1]],
  ])('%s meets a live round with a Bomb, and leaves %j', (card, hearts) => {
    const table = scene('L', [{ hand: ['bomb'] }, {}, { faceDown: card }]);
    expect(table.play('bomb').fire(2).hearts).toEqual(hearts);
    expect(table.events[1]).toEqual({ type: 'reveal', seat: 2, card, cause: 'shot' });
    expect(table.secret(2).faceDown).toBeNull();
  });

  test.each([
    ['a mirrored hit', 1],
    ['a hit on oneself', 0],
  ])("the shooter's own card neither stops %s nor is shown", (_, target) => {
    const table = scene('L', [{ faceDown: 'mirror' }, { faceDown: 'mirror' }, {}]).fire(target);
    expect(table.hearts).toEqual([2, 3, 3]);
    expect(table.secret(0).faceDown).toBe('mirror');
  });

  test('it outlasts blanks and a kept turn, and is shown when the turn comes back', () => {
    const table = scene('BBB', [{ faceDown: 'vest' }, {}])
      .fire(0)
      .fire(1);
    expect(table.secret(0).faceDown).toBe('vest');
    expect(table.fire(0).types).toEqual(['shot', 'reveal', 'draw']);
    expect(table.events[1]).toEqual({ type: 'reveal', seat: 0, card: 'vest', cause: 'turn' });
  });

  test('a Mirror can win the match', () => {
    const table = scene('L', [{ hp: 1 }, { faceDown: 'mirror' }]).fire(1);
    expect(table.state.result).toEqual({ winners: [1], places: [2, 1], ending: 'knockout' });
  });
});

describe('refusals', () => {
  const card = (fields) => ({ type: 'playCard', slot: 0, ...fields });
  const holding = (hand, own) => scene('', [{ hand, ...own }, {}, GHOST, { hp: 0 }]);

  test.each([
    ['empty_slot', holding([]), card()],
    ['empty_slot', holding([]), card({ faceDown: true })],
    ['full_hp', holding(['heal']), card()],
    ['already_searched', holding(['search', 'search']).play('search'), card({ slot: 1 })],
    ['bomb_armed', holding(['bomb', 'bomb']).play('bomb'), card({ slot: 1 })],
    ['leech_armed', holding(['leech', 'leech']).play('leech'), card({ slot: 1 })],
    ['face_down_only', holding(['vest']), card()],
    ['face_down_only', holding(['mirror']), card()],
    ['has_face_down', holding(['vest'], { faceDown: 'heal' }), card({ faceDown: true })],
    ['steal_from_self', holding(['steal']), card({ target: 0 })],
    ['nothing_to_steal', holding(['steal']), card({ target: 1 })],
    ['bad_target', holding(['steal']), card({ target: 2 })],
    ['bad_target', holding(['steal']), card()],
    ['bad_target', holding([]), { type: 'fire', target: 2 }],
    ['bad_target', holding([]), { type: 'fire', target: 7 }],
    ['not_your_turn', holding([]), { type: 'fire', seat: 1, target: 0 }],
    ['not_your_turn', holding([]), card({ seat: 2 })],
    ['stale_turn', holding([]), { type: 'fire', turn: 2, target: 1 }],
    ['stale_turn', holding([]), { type: 'whisper', seat: 2, turn: 0, says: 'live' }],
    ['not_a_ghost', holding([]), { type: 'whisper', says: 'live' }],
    ['not_a_ghost', holding([]), { type: 'whisper', seat: 3, says: 'live' }],
    [
      'already_whispered',
      holding([]).whisper(2, 'live'),
      { type: 'whisper', seat: 2, says: 'blank' },
    ],
    ['already_out', holding([]), { type: 'forfeit', seat: 3, cause: 'surrender' }],
    ['not_playing', holding([]).forfeit(1), { type: 'whisper', seat: 2, says: 'live' }],
  ])('%# is %s', (code, table, move) => {
    expect(table.refusal(move)).toBe(code);
  });
});

describe('ghosts', () => {
  test('a player without hearts loses their cards, and is told each next round', () => {
    const table = scene('LBL', [{}, {}, { hp: 1, hand: ['bomb'], faceDown: 'heal' }]).fire(2);
    expect(table.events).toContainEqual({ type: 'out', seat: 2, ghost: true });
    expect(table.secret(2)).toEqual({ hand: handOf(), faceDown: null, next: 'blank' });
    expect(rules.movers(table.state)).toEqual([1, 2]);
    expect(table.fire(0).secret(2).next).toBe('live');
  });

  test.each([
    ['a shot', (table) => table.fire(0), '', 'live'],
    ['an Eject', (table) => table.play('eject'), '', 'live'],
    ['an Invert', (table) => table.play('invert'), '', 'live'],
    ['a Search', (table) => table.play('search'), 'live', 'blank'],
    ["the shooter's surrender", (table) => table.forfeit(0), 'live', 'blank'],
  ])('after %s, the whisper is "%s"', (_, act, whisper, next) => {
    const table = scene('BL', [{ hand: ['eject', 'invert', 'search'] }, {}, GHOST, {}]);
    expect(act(table.whisper(2, 'live')).view.seats[2].whisper).toBe(whisper);
    expect(rules.movers(table.state).includes(2)).toBe(whisper === '');
    expect(table.secret(2).next).toBe(next);
  });

  test('the first "blank" of a ghost who has not returned brings them back, with one heart', () => {
    const table = scene('L', [{}, {}, GHOST, GHOST, { ...GHOST, returned: true }, GHOST]);
    table.whisper(5, 'live').whisper(4, 'blank').whisper(3, 'blank').whisper(2, 'blank').fire(0);
    expect(table.hearts).toEqual([1, 2, 0, 1, 0, 0]);
    expect(table.events).toContainEqual({ type: 'return', seat: 3 });
    expect(table.view.seats[3]).toMatchObject({ ghost: false, returned: true, cards: 0 });
    expect(table.secret(3).next).toBeNull();
  });

  test.each([
    ['a blank at oneself', 'B', 0, 'blank'],
    ['a live round at another, even if it is mirrored', 'L', 1, 'blank'],
    ['a true whisper', 'L', 0, 'live'],
  ])('%s brings nobody back', (_, round, target, says) => {
    const table = scene(round, [{}, { faceDown: 'mirror' }, GHOST]);
    expect(table.whisper(2, says).fire(target).hearts[2]).toBe(0);
  });

  test('the return comes before the check for a winner, and the ghost can then win', () => {
    const table = scene('LL', [{ hp: 1 }, GHOST, { hp: 1 }]);
    table.whisper(1, 'blank').fire(0);
    expect(table.types).toEqual(['shot', 'hit', 'out', 'return', 'draw']);
    expect(table.fire(2).state.result).toMatchObject({ winners: [1], places: [3, 1, 2] });
  });

  test('a ghost returns once, and is placed by their last going out', () => {
    const table = scene('LLLL', [{ hp: 1 }, { hp: 2 }, GHOST, { hp: 1 }]);
    table.whisper(2, 'blank').fire(0).fire(2);
    expect(table.whisper(2, 'blank').fire(3).state.result).toMatchObject({ places: [4, 1, 3, 2] });
  });

  test('a ghost who leaves keeps their place, and takes their whisper and knowledge along', () => {
    const table = scene('LL', [{ hp: 1 }, {}, GHOST]);
    table.whisper(2, 'blank').forfeit(2, 'left');
    expect(table.events).toEqual([{ type: 'ghostLeft', seat: 2 }]);
    expect(table.secret(2).next).toBeNull();
    expect(table.fire(0).state.result).toMatchObject({ winners: [1], places: [2, 1, 3] });
  });
});

describe('forfeits and the clock', () => {
  test('a surrender off turn leaves the shooter, their cards and their clock alone', () => {
    const table = scene('', [{ hand: ['bomb'] }, { hand: ['heal'], faceDown: 'vest' }, {}]);
    const clock = rules.clock(table.state);
    table.play('bomb').forfeit(1);
    expect(table.events).toEqual([{ type: 'forfeit', seat: 1, cause: 'surrender' }]);
    expect(table.view).toMatchObject({ activeSeat: 0, bombArmed: true, cardsLeft: 1 });
    expect(table.view.seats[1]).toMatchObject({
      hp: 0,
      ghost: false,
      cards: 0,
      hasFaceDown: false,
    });
    expect(rules.clock(table.state)).toEqual(clock);
    expect(table.forfeit(1, 'left').state.outOrder).toEqual([1]);
  });

  test("the shooter's surrender passes the turn with a new clock, but not the Bomb or the Search", () => {
    const table = scene('', [{ hand: ['bomb', 'search'] }, {}, {}]);
    const { turn } = rules.clock(table.state);
    table.play('bomb').play('search').forfeit(0);
    expect(table.view).toMatchObject({ activeSeat: 1, turn: 1, bombArmed: false, cardsLeft: 2 });
    expect(table.secret(1).next).toBeNull();
    expect(rules.clock(table.state)).toMatchObject({ seat: 1, turn: turn + 1 });
  });

  test('the last forfeit ends the match with its cause, even before a first turn', () => {
    const table = scene('', [{}, { safe: true }, {}])
      .forfeit(2)
      .forfeit(1, 'dropped');
    expect(table.state.result).toEqual({ winners: [0], places: [1, 2, 3], ending: 'dropped' });
    expect([rules.clock(table.state), table.secret(0)]).toEqual([null, null]);
  });

  test('the living share first place in an abandoned match', () => {
    const { result } = scene('', [{}, GHOST, {}]).move({ type: 'abandon' }).state;
    expect(result).toEqual({ winners: [], places: [1, 3, 1], ending: 'abandoned' });
  });

  test('a shot has 20 s after its animations, and neither a card nor a whisper restarts them', () => {
    const table = scene('B', [{ hand: ['eject'] }, {}, GHOST]).fire(0);
    const clock = rules.clock(table.state);
    expect(clock).toMatchObject({ seat: 0, ms: 20_000 + leadInMs(table.events) });
    expect(rules.clock(table.whisper(2, 'live').play('eject').state)).toEqual(clock);
    expect(rules.withLongerClock(rules.setup, 4).turnMs).toBe(80_000);
  });

  test('a timeout fires at the next living player, and the second in a row forfeits', () => {
    const table = scene('LBB', [{}, GHOST, {}, {}]).timeOut();
    expect(table.types.slice(0, 3)).toEqual(['timeout', 'shot', 'hit']);
    expect(table.hearts).toEqual([3, 0, 2, 3]);
    expect(rules.clock(table.fire(0).fire(0).state).isFinal).toBe(true);
    expect(table.timeOut().events[0]).toEqual({ type: 'forfeit', seat: 0, cause: 'timeout' });
    expect(table.view).toMatchObject({ activeSeat: 2, turn: 4 });
    expect(table.view.seats[0]).toMatchObject({ hp: 0, ghost: false });
  });

  test("a shot of one's own between two timeouts forfeits nothing", () => {
    const table = scene('BBBB', [{}, {}]).timeOut().fire(0).fire(0).timeOut();
    expect(table.types.slice(0, 2)).toEqual(['timeout', 'shot']);
  });
});

describe('options', () => {
  test('hearts, the kinds of card and the presets', () => {
    const chosen = rules.view(opening(8, { hearts: 6, cards: ['vest', 'heal', 'vest'] }).state);
    expect(chosen).toMatchObject({ maxHp: 6, deck: ['heal', 'vest'] });
    expect(opening(2, PRESETS.quick).state.maxHp).toBe(1);
    expect(opening(2, PRESETS.plain).events[0]).toEqual({ type: 'deal', cards: 0 });
    expect(scene('B', [{}, {}], PRESETS.plain).fire(1).types).toEqual(['shot']);
  });

  test('without ghosts, whoever is out learns nothing and cannot whisper', () => {
    const table = scene('L', [{}, {}, { hp: 1 }], { ghosts: false }).fire(2);
    expect(table.events).toContainEqual({ type: 'out', seat: 2, ghost: false });
    expect(table.secret(2).next).toBeNull();
    expect(table.refusal({ type: 'whisper', seat: 2, says: 'live' })).toBe('not_a_ghost');
  });

  test.each([
    { hearts: 0 },
    { hearts: 7 },
    { hearts: 1.5 },
    { cards: ['saw'] },
    { ghosts: 1 },
    { items: [] },
  ])('%j is refused', (options) =>
    expect(standoff.formats.options.safeParse(options).success).toBe(false),
  );
});
