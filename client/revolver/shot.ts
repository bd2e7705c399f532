// The stages of a shot, once the gun points at its target.
import { flash, smoke } from './muzzle.ts';
import type { RevolverBoard } from './RevolverBoard.ts';
import { text } from './strings.ts';

const SUSPENSE_MS = 550;
export const AFTERMATH_MS = 850;

/** Is told nothing of the round, so that the build-up cannot reveal whether it is live. */
export async function buildSuspense(board: RevolverBoard): Promise<void> {
  board.isDim.value = true;
  board.sound('cock');
  await board.revolver.cock();
  await board.motion.wait(SUSPENSE_MS);
  await board.revolver.release();
  board.isDim.value = false;
}

export function bang(board: RevolverBoard, hasBomb: boolean): Promise<void> {
  const { revolver, effects } = board;
  const strength = hasBomb ? 1.5 : 1;
  board.sound(hasBomb ? 'blast' : 'bang');
  board.tools.shake(12 * strength);
  flash(board, strength);
  smoke(board, strength, 9);
  effects.sparks(revolver.muzzle, 0xffd27a, 120 * strength);
  return revolver.recoil(strength);
}

export async function click(
  board: RevolverBoard,
  hasBomb: boolean,
  isAtSelf: boolean,
): Promise<void> {
  board.sound('click');
  if (hasBomb) smoke(board, 0.5, 3);
  await Promise.all([
    board.revolver.recoil(0.06),
    board.tools.callOut(isAtSelf ? text().again : text().click, 'calm', AFTERMATH_MS),
  ]);
}

export async function turnOneNotch(board: RevolverBoard): Promise<void> {
  board.sound('notch');
  await Promise.all([board.cylinder.advance(), board.revolver.turnCylinder(1, 200)]);
}

export function timeUp(board: RevolverBoard): Promise<void> {
  board.sound('timeUp');
  return board.tools.callOut(text().timeUp, 'brass', 500);
}
