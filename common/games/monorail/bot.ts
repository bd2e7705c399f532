import type { Bot, Move } from '../../rules.ts';
import type { Strength } from '../../wire.ts';
import type { LoopIndex, Position } from './solver/LoopIndex.ts';
import type { Solver } from './solver/Solver.ts';
import type { Monorail } from './types.ts';

/** The house's pause, short enough that it answers within two seconds with its search. */
export const PAUSE_MS = 700;

/** The sensible bot searches to the end once no more loops than this are possible. */
const SENSIBLE_SEARCH_LOOPS = 6;

/** Picks one of the replies, which come in an order that depends on the bot's seed. */
type Choose = (replies: [Position, ...Position[]], position: Position) => Position;

/** Every bot closes a loop when it can, declares rightly, and knows how to build alone. */
function botOf(loopIndex: LoopIndex, choose: Choose): Bot<Monorail> {
  return {
    move(
      { tiles: board, turn, activeSeat, alone },
      seat,
      _secret,
      seed = 0,
    ): Move<Monorail> | null {
      if (activeSeat !== seat) return null;
      const position = loopIndex.positionOf(board);
      if (!position)
        return alone
          ? { type: 'forfeit', seat, cause: 'surrender' }
          : { type: 'declare', seat, turn };
      if (alone) return { type: 'lay', seat, turn, tiles: loopIndex.completion(position) };

      const replies = loopIndex.next(position);
      replies.push(...replies.splice(0, seed % replies.length));
      const reply =
        replies.find((after) => loopIndex.isClosed(after)) ??
        choose(replies as [Position], position);
      return { type: 'lay', seat, turn, tiles: loopIndex.turnTo(reply, board) };
    },
    pauseMs: () => PAUSE_MS,
  };
}

/** Of losing replies, the one that leaves the opponent the most ways to go wrong. */
export function bestReply(solver: Solver, position: Position, replies: Position[]): Position {
  return (
    solver.winningReply(position, replies) ??
    replies.reduce((widest, reply) => (reply.length > widest.length ? reply : widest))
  );
}

/** A bot that keeps the loop possible, and looks no further. */
export function carelessBot(loopIndex: LoopIndex): Bot<Monorail> {
  return botOf(loopIndex, ([first]) => first);
}

export function monorailBots(solver: Solver): Record<Strength, Bot<Monorail>> {
  const { loopIndex } = solver;
  const best: Choose = (replies, position) => bestReply(solver, position, replies);
  const isSafe = (reply: Position): boolean =>
    !loopIndex.next(reply).some((after) => loopIndex.isClosed(after));
  return {
    careless: carelessBot(loopIndex),
    sensible: botOf(loopIndex, (replies, position) =>
      position.length <= SENSIBLE_SEARCH_LOOPS
        ? best(replies, position)
        : (replies.find(isSafe) ?? replies[0]),
    ),
    perfect: botOf(loopIndex, best),
  };
}
