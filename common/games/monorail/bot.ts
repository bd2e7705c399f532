import type { Bot, Move } from '../../rules.ts';
import type { Strength } from '../../wire.ts';
import type { Position, Prospects } from './solver/Prospects.ts';
import type { Solver } from './solver/Solver.ts';
import type { Monorail } from './types.ts';

/** With its thinking, the house answers within two seconds. */
export const PAUSE_MS = 700;

/** The sensible bot sees to the end once no more loops than this are possible. */
const LOOPS_IN_SIGHT = 6;

/** Picks one of the replies, which come in an order that depends on the bot's seed. */
type Choose = (replies: [Position, ...Position[]], position: Position) => Position;

/** Every bot closes a loop when it can, declares rightly, and knows how to build alone. */
function botOf(prospects: Prospects, choose: Choose): Bot<Monorail> {
  return {
    move(
      { tiles: board, turn, activeSeat, alone },
      seat,
      _secret,
      seed = 0,
    ): Move<Monorail> | null {
      if (activeSeat !== seat) return null;
      const position = prospects.positionOf(board);
      if (!position)
        return alone
          ? { type: 'forfeit', seat, cause: 'surrender' }
          : { type: 'declare', seat, turn };
      if (alone) return { type: 'lay', seat, turn, tiles: prospects.completion(position) };

      const replies = prospects.next(position);
      replies.push(...replies.splice(0, seed % replies.length));
      const reply =
        replies.find((after) => prospects.isClosed(after)) ??
        choose(replies as [Position], position);
      return { type: 'lay', seat, turn, tiles: prospects.turnTo(reply, board) };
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

/** Keeps the loop possible, and looks no further. */
export function carelessBot(prospects: Prospects): Bot<Monorail> {
  return botOf(prospects, ([first]) => first);
}

export function monorailBots(solver: Solver): Record<Strength, Bot<Monorail>> {
  const { prospects } = solver;
  const best: Choose = (replies, position) => bestReply(solver, position, replies);
  const isSafe = (reply: Position): boolean =>
    !prospects.next(reply).some((after) => prospects.isClosed(after));
  return {
    careless: carelessBot(prospects),
    sensible: botOf(prospects, (replies, position) =>
      position.length <= LOOPS_IN_SIGHT
        ? best(replies, position)
        : (replies.find(isSafe) ?? replies[0]),
    ),
    perfect: botOf(prospects, best),
  };
}
