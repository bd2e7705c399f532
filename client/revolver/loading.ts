import { CHAMBERS, type Round } from '../../common/cylinder.ts';
import type { LoadTimes } from '../../common/pace.ts';
import { centreOf, type Picture } from '../stage/Piece.ts';
import type { RevolverBoard } from './RevolverBoard.ts';
import { text } from './strings.ts';

const READ_COUNTS_MS = 850;
/** The full sound of the spin lasts this long. */
const SPIN_SOUND_MS = 800;

export function sortedRounds(live: number, blank: number): Round[] {
  return [...Array(live).fill('live'), ...Array(blank).fill('blank')];
}

/** The middle of the `index`th of `count` things in a centred row, counted in gaps. */
export function rowOffset(index: number, count: number): number {
  return index - (count - 1) / 2;
}

async function showRounds(
  board: RevolverBoard,
  live: number,
  blank: number,
  ms: number,
): Promise<Picture[]> {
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
    await board.motion.wait(ms / rounds.length);
  }
  return pictures;
}

async function dropIn(
  board: RevolverBoard,
  round: Picture,
  chamber: number,
  ms: number,
): Promise<void> {
  const target = board.cylinder.placeOfChamber(chamber);
  await board.motion.to(round, {
    ...target,
    zoom: 0.35,
    ms: ms / 2,
    delay: (ms / 2) * (chamber / (CHAMBERS - 1)),
    ease: 'inOutQuad',
  });
  round.removeFromParent();
  board.cylinder.fill(chamber);
  board.sound('chambered');
}

/** Shows the rounds, drops them in, and spins. They go in sorted: the spin is what hides the order. */
export async function load(
  board: RevolverBoard,
  live: number,
  blank: number,
  times: LoadTimes,
  onLoaded: () => void,
): Promise<void> {
  const { motion, revolver, cylinder } = board;
  cylinder.empty();
  void motion.to(revolver, { alpha: 0, ms: 200 });
  const rounds = await showRounds(board, live, blank, times.show);
  // A short loading leaves the counts up while it goes on, so that they can still be read.
  void board.tools.callOut(text().counts(live, blank), 'brass', READ_COUNTS_MS);
  await motion.wait(times.read);
  await Promise.all(rounds.map((round, chamber) => dropIn(board, round, chamber, times.drop)));

  onLoaded();
  board.sound(times.spin < SPIN_SOUND_MS ? 'quickSpin' : 'spin');
  await Promise.all([
    cylinder.spin(times.spin),
    revolver.turnCylinder(8, times.spin),
    motion.to(revolver, { alpha: 1, ms: 300 }),
  ]);
}
