import { STATION } from '../setup.ts';
import type { LoopIndex, Position } from './LoopIndex.ts';
import { type Book, Solver } from './Solver.ts';

/** A position with fewer loops is searched in a fraction of a second. */
export const LOOPS_IN_BOOK = 150;

/** Solves the game, and lists every first move, every wide position, and a way to win each won one. */
export function writeBook(loopIndex: LoopIndex): Book {
  const solver = new Solver(loopIndex, undefined, Number.POSITIVE_INFINITY);
  const entries = new Map<number, boolean>();

  function enter(position: Position): void {
    if (entries.has(position[0])) return;
    entries.set(position[0], solver.isWonForMover(position));
    if (position.length < LOOPS_IN_BOOK) return;
    const replies = loopIndex.next(position);
    const winning = solver.winningReply(position, replies);
    for (const reply of replies) {
      if (reply === winning || reply.length >= LOOPS_IN_BOOK) enter(reply);
    }
  }

  const opening = loopIndex.positionOf(STATION) as Position;
  for (const position of [opening, ...loopIndex.next(opening)]) enter(position);
  const names = [...entries.keys()].sort((one, other) => one - other);
  return {
    won: names.filter((name) => entries.get(name)),
    lost: names.filter((name) => !entries.get(name)),
  };
}
