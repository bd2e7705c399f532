// Finds Monorail's puzzles in matches of random turns that keep the loop possible.
import type { FoundPuzzle } from '../../../puzzles.ts';
import { Random, streamKey } from '../../../random.ts';
import { layRefusal } from '../legality.ts';
import { notationOf } from '../notation.ts';
import { SETUP, STATION } from '../setup.ts';
import { beside, OPPOSITE, type Side } from '../track.ts';
import { type Tile, TRACKS } from '../types.ts';
import type { LoopIndex, Position } from './LoopIndex.ts';
import { canClose, FEW_LOOPS, obviousTurn, turnsToWin } from './puzzles.ts';
import type { Solver } from './Solver.ts';

/** Of the turns that leave no loop to close, a puzzle has at least this many, and one of them wins. */
const LEAST_CANDIDATES = 4;
/** About one puzzle in this many has no loop left. */
const DECLARATION_EVERY = 11;
/** With fewer tiles in the pile, anyone sees that no loop is left. */
const LEAST_PILE_TO_DECLARE = 6;

function mirrored(tiles: Tile[], sides: string): Tile[] {
  return tiles.map(({ x, y, track }) => {
    const ends = ([...track] as Side[]).map((end) => (sides.includes(end) ? OPPOSITE[end] : end));
    return {
      // The station lies on 0 and 1.
      x: sides.includes('e') ? 1 - x : x,
      y: sides.includes('n') ? -y : y,
      track: TRACKS.find((face) => ends.every((end) => face.includes(end))) ?? track,
    };
  });
}

/** The same for a board and its mirror images. */
export function shapeOf(board: Tile[]): string {
  const images = ['', 'ew', 'ns', 'ewns'].map((sides) => notationOf(mirrored(board, sides)));
  return images.sort()[0] as string;
}

/** Null unless exactly one turn wins, and it is not the obvious one. */
function difficultyOf(solver: Solver, position: Position, board: Tile[]): number | null {
  const { loopIndex } = solver;
  const candidates = loopIndex.next(position).filter((reply) => !canClose(loopIndex, reply));
  const [winning, another] = candidates.filter((reply) => !solver.isWonForMover(reply));
  if (!winning || another || candidates.length < LEAST_CANDIDATES) return null;
  const best = notationOf(loopIndex.turnTo(winning, board));
  if (best === obviousTurn(loopIndex, position, board)) return null;
  return 10 * turnsToWin(solver, winning) + candidates.length + position.length;
}

/** The board after a legal tile that extends the track, and leaves no loop. */
function spoilt(loopIndex: LoopIndex, board: Tile[], random: Random): Tile[] | undefined {
  const pile = SETUP.pile + STATION.length - board.length;
  if (pile <= LEAST_PILE_TO_DECLARE) return undefined;
  const extensions = board.flatMap((tile) =>
    ([...tile.track] as Side[]).flatMap((end) =>
      TRACKS.map((track) => ({ ...beside(tile, end), track })),
    ),
  );
  return random
    .shuffled(
      extensions.filter((tile) => !layRefusal({ tiles: board, pile, alone: false }, [tile], SETUP)),
    )
    .map((tile) => [...board, tile])
    .find((after) => !loopIndex.positionOf(after));
}

/** No shape comes twice, and no match gives two puzzles. */
export function* findPuzzles(solver: Solver): Generator<FoundPuzzle> {
  const { loopIndex } = solver;
  const random = new Random(streamKey('', ['puzzles']));
  const firstTurns = loopIndex.next(loopIndex.positionOf(STATION) as Position);
  const seen = new Set<string>();

  function playUntilPuzzle(wantsDeclaration: boolean): [Tile[], number] | null {
    for (let [board, replies] = [STATION, firstTurns]; ; ) {
      const position = random.pick(replies);
      board = [...board, ...loopIndex.turnTo(position, board)];
      replies = loopIndex.next(position);
      if (replies.some((reply) => loopIndex.isClosed(reply))) return null;
      if (position.length > FEW_LOOPS) continue;
      if (wantsDeclaration) {
        const after = spoilt(loopIndex, board, random);
        return after ? [after, 6 * (SETUP.pile + STATION.length - after.length)] : null;
      }
      const difficulty = difficultyOf(solver, position, board);
      if (difficulty !== null) return [board, difficulty];
    }
  }

  for (let wantsDeclaration = false; ; ) {
    const found = playUntilPuzzle(wantsDeclaration);
    if (!found || seen.has(shapeOf(found[0]))) continue;
    wantsDeclaration = random.below(DECLARATION_EVERY) === 0;
    const [board, difficulty] = found;
    seen.add(shapeOf(board));
    yield { line: notationOf(board.slice(STATION.length)), difficulty };
  }
}
