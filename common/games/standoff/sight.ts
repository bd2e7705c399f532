// What the house works out from its seat's view and secret, at any strength.
import { atSeat } from '../../turns.ts';
import { cardMoves } from './legality.ts';
import { livingAfter } from './seats.ts';
import type { Card, CardMove, Secret, View } from './types.ts';

/** All that one decision is made from. */
export interface Sight {
  view: View;
  seat: number;
  secret: Secret;
  /** The next number from 0 up to 1. */
  roll(): number;
}

/** Spreads one seed over many rolls, with a linear congruential generator. */
export function rollsFrom(seed: number): () => number {
  let word = seed;
  return () => {
    word = (Math.imul(word, 1_664_525) + 1_013_904_223) >>> 0;
    return word / 2 ** 32;
  };
}

/** The living opponents in a random order, so that a tie favours no seat. */
export function opponentsOf({ view, seat, roll }: Sight): number[] {
  const shuffled: number[] = [];
  for (const other of livingAfter(view.seats, seat).slice(0, -1))
    shuffled.splice(Math.floor(roll() * (shuffled.length + 1)), 0, other);
  return shuffled;
}

/** The first of the choices with the highest score. */
export function bestBy<T>(choices: T[], score: (choice: T) => number): T {
  const scores = choices.map(score);
  return choices[scores.indexOf(Math.max(...scores))] as T;
}

/** Whether a ghost will come back if the shooter fires a live round at themself. */
export function isBaited({ seats }: View): boolean {
  return seats.some(({ whisper, returned }) => whisper === 'blank' && !returned);
}

/** By how much a whisper multiplies the odds of a live round. */
export interface Trust {
  live: number;
  blank: number;
  /** For a "blank" that could bring its ghost back. */
  bait: number;
}

/** The chance that the next round turns out live. */
export function liveChance({ view, secret }: Sight, trust: Trust): number {
  if (secret.next) return Number(secret.next === 'live');
  const { liveLeft, blankLeft, inverted, seats } = view;
  const [live, blank] = inverted ? [blankLeft, liveLeft] : [liveLeft, blankLeft];
  const weight = seats.reduce((product, { whisper, returned }) => {
    if (!whisper) return product;
    return product * (whisper === 'blank' && !returned ? trust.bait : trust[whisper]);
  }, live);
  return weight / (weight + blank);
}

export function isShield(card: Card | '' | null): boolean {
  return card === 'vest' || card === 'mirror';
}

/** About twice the shots of a usual match. */
export function patienceInShots({ seats, maxHp }: View): number {
  return 10 + 4 * seats.length * maxHp;
}

/**
 * The cards that the house considers. In an overlong match it stops defending itself, since with
 * some decks careful players would never finish.
 */
export function playableCards({ view, secret }: Sight): CardMove[] {
  const moves = cardMoves(view, secret.hand);
  if (view.turn <= patienceInShots(view)) return moves;
  return moves.filter(
    ({ slot, faceDown }) => !faceDown && !['heal', 'leech'].includes(atSeat(secret.hand, slot)),
  );
}
