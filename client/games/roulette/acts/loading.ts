import type { Item } from '../../../../common/games/roulette/types.ts';
import { atSeat } from '../../../../common/turns.ts';
import { centreOf, type Picture } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';
import { rowOffset, sortedRounds } from '../Rounds.ts';
import { text } from '../strings.ts';

const SPIN_MS = 900;

async function showRounds(board: Board, live: number, blank: number): Promise<Picture[]> {
  const box = board.stage.anchor('gun');
  const middle = centreOf(box);
  const rounds = sortedRounds(live, blank);
  const pitch = Math.min(54, box.width / rounds.length);
  const pictures: Picture[] = [];
  for (const [index, round] of rounds.entries()) {
    const x = middle.x + rowOffset(index, rounds.length) * pitch;
    const picture = board.effects.spawn(
      board.art[round],
      { x, y: middle.y - 40 },
      { alpha: 0, zoom: pitch / 46 },
    );
    pictures.push(picture);
    board.sound('round');
    void board.motion.to(picture, { y: middle.y, alpha: 1, ms: 200, ease: 'outBack' });
    await board.motion.wait(60);
  }
  return pictures;
}

async function dropIn(board: Board, round: Picture, chamber: number): Promise<void> {
  const target = board.cylinder.placeOfChamber(chamber);
  await board.motion.to(round, {
    ...target,
    zoom: 0.35,
    ms: 280,
    delay: chamber * 75,
    ease: 'inOutQuad',
  });
  round.removeFromParent();
  board.cylinder.fill(chamber);
  board.sound('chambered');
}

/** Shows the rounds, drops them in, and spins. They go in sorted: the spin is what hides the order. */
export async function load(board: Board, live: number, blank: number): Promise<void> {
  const { motion, revolver, cylinder } = board;
  cylinder.empty();
  void motion.to(revolver, { alpha: 0, ms: 200 });
  const rounds = await showRounds(board, live, blank);
  await board.tools.callOut(text().counts(live, blank), 'brass', 850);
  await Promise.all(rounds.map((round, chamber) => dropIn(board, round, chamber)));

  board.showCounts(live, blank);
  board.sound('spin');
  await Promise.all([
    cylinder.spin(SPIN_MS),
    revolver.turnCylinder(8, SPIN_MS),
    motion.to(revolver, { alpha: 1, ms: 300 }),
  ]);
}

export async function deal(
  board: Board,
  seat: number,
  items: { slot: number; item: Item }[],
): Promise<void> {
  const { rack } = atSeat(board.sides, seat);
  const middle = centreOf(board.stage.anchor('gun'));
  const flights = items.map(async ({ slot, item }, order) => {
    await board.motion.wait(order * 140);
    const tile = board.effects.spawn(board.art[item], middle, {
      zoom: 0.3,
      alpha: 0,
      rotation: -1.2,
    });
    board.sound('deal');
    await board.motion.to(tile, { ...rack.poseOf(slot), alpha: 1, rotation: 0, ms: 300 });
    tile.removeFromParent();
    rack.put(slot, item);
    board.stage.invalidate();
  });
  await Promise.all(flights);
}
