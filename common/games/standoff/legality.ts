import { ROUNDS } from '../../cylinder.ts';
import { type Reason, reasonIn } from '../../refusals.ts';
import type { Move } from '../../rules.ts';
import { atSeat, outOfTurn } from '../../turns.ts';
import { isLiving, livingAfter } from './seats.ts';
import type { CardMove, PlayerMove, Slot, Standoff, State, View } from './types.ts';
import { view } from './view.ts';

export const STANDOFF_REFUSALS = {
  empty_slot: 'That slot is empty.',
  no_cards_left: 'You have played all the cards that one shot allows.',
  full_hp: 'Your hearts are already full.',
  already_searched: 'You have already searched this round.',
  bomb_armed: 'A Bomb is already armed.',
  leech_armed: 'A Leech is already armed.',
  face_down_only: 'That card works only face down.',
  has_face_down: 'You already have a card face down.',
  bad_target: 'The target must be a living player.',
  steal_from_self: 'You cannot steal from yourself.',
  nothing_to_steal: 'That player holds no cards.',
  not_a_ghost: 'Only a ghost can whisper.',
  already_whispered: 'Your whisper stands, and cannot be changed.',
  already_out: 'You are already out of this match.',
} as const;

export type StandoffRefusal = keyof typeof STANDOFF_REFUSALS;

function stealRefusal({ seats, activeSeat }: View, target = -1): StandoffRefusal | null {
  if (target === activeSeat) return 'steal_from_self';
  if (!isLiving(seats, target)) return 'bad_target';
  return atSeat(seats, target).cards > 0 ? null : 'nothing_to_steal';
}

/** Why the shooter may not play this card. It needs only their own knowledge, so a page or a bot can ask too. */
export function cardRefusal(
  table: View,
  card: Slot | undefined,
  { faceDown, target }: Pick<CardMove, 'faceDown' | 'target'>,
): StandoffRefusal | null {
  const own = atSeat(table.seats, table.activeSeat);
  if (!card) return 'empty_slot';
  if (table.cardsLeft === 0) return 'no_cards_left';
  if (faceDown) return own.hasFaceDown ? 'has_face_down' : null;
  switch (card) {
    case 'heal':
      return own.hp >= table.maxHp ? 'full_hp' : null;
    case 'search':
      return table.searched ? 'already_searched' : null;
    case 'bomb':
      return table.bombArmed ? 'bomb_armed' : null;
    case 'leech':
      return table.leechArmed ? 'leech_armed' : null;
    case 'steal':
      return stealRefusal(table, target);
    case 'vest':
    case 'mirror':
      return 'face_down_only';
    default:
      return null;
  }
}

function ownRefusal(state: State, move: Move<Standoff>): StandoffRefusal | null {
  if (move.type === 'abandon') return null;
  const own = atSeat(state.seats, move.seat);
  switch (move.type) {
    case 'fire':
      return isLiving(state.seats, move.target) ? null : 'bad_target';
    case 'playCard':
      return cardRefusal(view(state), own.hand[move.slot], move);
    case 'whisper':
      if (!own.ghost) return 'not_a_ghost';
      return state.whispers.some(({ seat }) => seat === move.seat) ? 'already_whispered' : null;
    case 'forfeit':
      // Someone who is out for good may still leave.
      return own.hp > 0 || own.ghost || move.cause === 'left' ? null : 'already_out';
    case 'timeout':
      return null;
  }
}

export function refusal(state: State, move: Move<Standoff>): Reason | null {
  // A ghost whispers during someone else's turn.
  const mover = move.type === 'whisper' ? move.seat : state.activeSeat;
  const untimely = outOfTurn({ turn: state.turn, result: state.result, activeSeat: mover }, move);
  if (untimely) return untimely;
  const code = ownRefusal(state, move);
  return code && reasonIn(STANDOFF_REFUSALS, code);
}

/** The shooter, and the ghosts who have not whispered about this round. */
export function movers({ result, seats, activeSeat, whispers }: State): number[] {
  if (result) return [];
  return seats.flatMap(({ ghost }, seat) =>
    seat === activeSeat || (ghost && !whispers.some((one) => one.seat === seat)) ? seat : [],
  );
}

/** The cards that the shooter may play from this hand, face up and face down. */
export function cardMoves(table: View, hand: Slot[]): CardMove[] {
  const { activeSeat: seat, turn, seats } = table;
  const type = 'playCard';
  const ways: CardMove[] = [];
  for (const [slot, card] of hand.entries()) {
    if (card !== 'steal') ways.push({ type, seat, turn, slot });
    else
      for (const target of livingAfter(seats, seat)) ways.push({ type, seat, turn, slot, target });
    ways.push({ type, seat, turn, slot, faceDown: true });
  }
  return ways.filter((way) => !cardRefusal(table, hand[way.slot], way));
}

export function legalMoves(state: State, seat: number): PlayerMove[] {
  const { turn, seats } = state;
  if (seat !== state.activeSeat)
    return ROUNDS.map((says) => ({ type: 'whisper', seat, turn, says }));
  return [
    ...livingAfter(seats, seat).map((target) => ({ type: 'fire' as const, seat, turn, target })),
    ...cardMoves(view(state), atSeat(seats, seat).hand),
  ];
}
