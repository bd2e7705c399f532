// The course of a match: its opening, each move, the passing of the turn and the end.
import { Endings, type ForfeitEvent } from '../../endings.ts';
import type { Random } from '../../random.ts';
import type { Move, Transition } from '../../rules.ts';
import { atSeat } from '../../turns.ts';
import { drawCard, playCard } from './cards.ts';
import { type Draft, draftOf, reloadIfEmpty } from './draft.ts';
import { livingAfter, nextLiving } from './seats.ts';
import { leadInMs, usualHearts } from './setup.ts';
import { fire, putOut, reveal } from './shot.ts';
import type { Setup, Standoff, State } from './types.ts';

/** The living share first place. The others follow, the last to go out first. */
const endings = new Endings<Standoff>({
  places: ({ seats, outOrder }) =>
    seats.map((_, seat) => (outOrder.includes(seat) ? seats.length - outOrder.indexOf(seat) : 1)),
});

export function start(setup: Setup, random: Random, seats: number): Transition<Standoff> {
  const maxHp = setup.hearts ?? usualHearts(seats);
  const state: State = {
    setup,
    maxHp,
    seats: Array.from({ length: seats }, () => ({
      hp: maxHp,
      hand: Array(setup.handSize).fill(''),
      faceDown: null,
      ghost: false,
      safe: true,
      returned: false,
      timeoutsInRow: 0,
    })),
    turn: 1,
    activeSeat: 0,
    cardsLeft: 0,
    cylinder: [],
    chamberIndex: 0,
    spent: [],
    inverted: false,
    searched: false,
    bombArmed: false,
    leechArmed: false,
    whispers: [],
    outOrder: [],
    clockTurn: 0,
    leadInMs: 0,
    result: null,
  };
  const draft: Draft = { state, events: [] };
  for (const seat of state.seats.keys())
    for (let dealt = 0; dealt < setup.firstCards; dealt++) drawCard(draft, seat, random);
  draft.events.push({ type: 'deal', cards: setup.deck.length > 0 ? setup.firstCards : 0 });
  state.activeSeat = random.below(seats);
  draft.events.push({ type: 'first', seat: state.activeSeat });
  return beginShot(draft, state.activeSeat, random);
}

function beginShot(draft: Draft, seat: number, random: Random): Draft {
  const { state, events } = draft;
  reloadIfEmpty(draft, random);
  if (seat !== state.activeSeat) reveal(draft, seat, 'turn');
  if (state.turn > 1 && drawCard(draft, seat, random)) events.push({ type: 'draw', seat });
  atSeat(state.seats, seat).safe = false;
  state.activeSeat = seat;
  state.cardsLeft = state.setup.cardsPerShot;
  state.clockTurn += 1;
  state.leadInMs = leadInMs(events);
  return draft;
}

function disarm({ state }: Draft): void {
  state.bombArmed = false;
  state.leechArmed = false;
  state.searched = false;
}

/** Null while two or more are living. */
function endIfWon(draft: Draft, ending: string): Transition<Standoff> | null {
  const living = livingAfter(draft.state.seats, 0);
  return living.length > 1 ? null : endings.after(draft, living, ending);
}

function shoot(draft: Draft, target: number, random: Random): Transition<Standoff> {
  const { seats, activeSeat } = draft.state;
  const keepsTurn = fire(draft, target) === 'blank' && target === activeSeat;
  disarm(draft);
  return (
    endIfWon(draft, 'knockout') ??
    beginShot(draft, keepsTurn ? activeSeat : nextLiving(seats, activeSeat), random)
  );
}

function forfeit(
  draft: Draft,
  seat: number,
  cause: ForfeitEvent['cause'],
  random: Random,
): Transition<Standoff> {
  const { state, events } = draft;
  const player = atSeat(state.seats, seat);
  if (player.hp === 0) {
    // Whoever is out already keeps their place. A ghost takes their whisper along.
    if (player.ghost) events.push({ type: 'ghostLeft', seat });
    player.ghost = false;
    state.whispers = state.whispers.filter((whisper) => whisper.seat !== seat);
    return draft;
  }
  const wasShooter = seat === state.activeSeat;
  putOut(draft, seat, false);
  events.push({ type: 'forfeit', seat, cause });
  if (wasShooter) disarm(draft);
  return (
    endIfWon(draft, cause) ??
    (wasShooter ? beginShot(draft, nextLiving(state.seats, seat), random) : draft)
  );
}

export function apply(before: State, move: Move<Standoff>, random: Random): Transition<Standoff> {
  if (move.type === 'abandon') return endings.abandon(before);
  const draft = draftOf(before);
  const { state, events } = draft;
  const { seat } = move;
  const player = atSeat(state.seats, seat);
  switch (move.type) {
    case 'playCard':
      playCard(draft, move, random);
      return draft;
    case 'whisper':
      state.whispers = [...state.whispers, { seat, says: move.says }];
      events.push({ type: 'whisper', seat, says: move.says });
      return draft;
    case 'fire':
      player.timeoutsInRow = 0;
      return shoot(draft, move.target, random);
    case 'timeout':
      player.timeoutsInRow += 1;
      if (player.timeoutsInRow >= state.setup.timeoutsToForfeit)
        return forfeit(draft, seat, 'timeout', random);
      events.push({ type: 'timeout', seat });
      return shoot(draft, nextLiving(state.seats, seat), random);
    case 'forfeit':
      return forfeit(draft, seat, move.cause, random);
  }
}
