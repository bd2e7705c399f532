// The stages of a shot, once the gun points at its target.
import { NOTCH_MS, type ShotTimes, TIME_UP_MS } from '../../common/pace.ts';
import { flash, smoke } from './muzzle.ts';
import type { RevolverBoard } from './RevolverBoard.ts';
import { text } from './strings.ts';

/** Is told nothing of the round, so that the build-up cannot reveal whether it is live. */
export async function buildUp(board: RevolverBoard, times: ShotTimes): Promise<void> {
  const isTense = times.suspense > 0;
  board.isDim.value = isTense;
  board.sound(isTense ? 'cock' : 'quickCock');
  await board.revolver.cock(times.cock);
  if (isTense) await board.motion.wait(times.suspense);
  await board.revolver.release(times.release);
  board.isDim.value = false;
}

export function bang(board: RevolverBoard, hasBomb: boolean, times: ShotTimes): Promise<void> {
  const { revolver, effects } = board;
  const strength = hasBomb ? 1.5 : 1;
  board.sound(hasBomb ? 'blast' : 'bang');
  board.tools.shake(12 * strength);
  flash(board, strength);
  smoke(board, strength, 9);
  effects.sparks(revolver.muzzle, 0xffd27a, 120 * strength);
  return revolver.recoil(strength, times.aftermath);
}

export async function click(
  board: RevolverBoard,
  hasBomb: boolean,
  isAtSelf: boolean,
  times: ShotTimes,
): Promise<void> {
  board.sound('click');
  if (hasBomb) smoke(board, 0.5, 3);
  await Promise.all([
    board.revolver.recoil(0.06, times.aftermath),
    board.tools.callOut(isAtSelf ? text().again : text().click, 'calm', times.aftermath),
  ]);
}

export async function turnOneNotch(board: RevolverBoard): Promise<void> {
  board.sound('notch');
  await Promise.all([board.cylinder.advance(), board.revolver.turnCylinder(1, 200)]);
}

/** Turns the cylinder as a shot's aftermath ends. */
export async function turnAfterShot(board: RevolverBoard, times: ShotTimes): Promise<void> {
  await board.motion.wait(times.aftermath - NOTCH_MS);
  await turnOneNotch(board);
}

export function timeUp(board: RevolverBoard): Promise<void> {
  board.sound('timeUp');
  return board.tools.callOut(text().timeUp, 'brass', TIME_UP_MS);
}
