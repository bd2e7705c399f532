// What everyone may know of a match, and what one seat alone may know.
import { countLive, type Round } from '../../cylinder.ts';
import type { Secret, State, View } from './types.ts';

export function opposite(round: Round): Round {
  return round === 'live' ? 'blank' : 'live';
}

/** The next round as it will turn out. */
export function nextRound({ cylinder, chamberIndex, inverted }: State): Round {
  const loaded = cylinder[chamberIndex] as Round;
  return inverted ? opposite(loaded) : loaded;
}

export function view(state: State): View {
  const unfired = state.cylinder.slice(state.chamberIndex);
  const liveLeft = countLive(unfired);
  return {
    maxHp: state.maxHp,
    deck: state.setup.deck,
    seats: state.seats.map(({ hp, hand, faceDown, ghost, safe, returned }, seat) => ({
      hp,
      cards: hand.filter(Boolean).length,
      hasFaceDown: faceDown !== null,
      ghost,
      whisper: state.whispers.find((whisper) => whisper.seat === seat)?.says ?? '',
      safe,
      returned,
    })),
    turn: state.turn,
    activeSeat: state.activeSeat,
    cardsLeft: state.cardsLeft,
    // A match that ends on the sixth round is not reloaded, so the index has to wrap around.
    chamberIndex: state.chamberIndex % state.setup.chambers,
    liveLeft,
    blankLeft: unfired.length - liveLeft,
    spent: state.spent,
    inverted: state.inverted,
    searched: state.searched,
    bombArmed: state.bombArmed,
    leechArmed: state.leechArmed,
  };
}

export function secret(state: State, seat: number): Secret | null {
  const own = state.seats[seat];
  if (!own || state.result) return null;
  const knows = own.ghost || (state.searched && seat === state.activeSeat);
  return { hand: own.hand, faceDown: own.faceDown, next: knows ? nextRound(state) : null };
}
