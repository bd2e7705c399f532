import { targetSeat } from '../../../../common/games/roulette/seats.ts';
import type { ShotEvent } from '../../../../common/games/roulette/types.ts';
import { atSeat } from '../../../../common/turns.ts';
import { centreOf } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';
import { flash, smoke } from '../muzzle.ts';
import { text } from '../strings.ts';

const SUSPENSE_MS = 550;
const AFTERMATH_MS = 850;

/** Gets only the shooter and the aim, so that the build-up cannot reveal whether the round is live. */
async function buildSuspense(
  board: Board,
  { seat, target }: Pick<ShotEvent, 'seat' | 'target'>,
): Promise<void> {
  await board.aim(seat, target);
  board.cues.isDim.value = true;
  board.sound('cock');
  await board.revolver.cock();
  await board.motion.wait(SUSPENSE_MS);
  await board.revolver.release();
  board.cues.isDim.value = false;
}

async function bang(board: Board, shot: ShotEvent): Promise<void> {
  const { revolver, effects } = board;
  const { muzzle } = revolver;
  const victim = targetSeat(shot.seat, shot.target);
  const strength = shot.bomb ? 1.5 : 1;

  board.sound(shot.bomb ? 'blast' : 'bang');
  board.sound('heartbreak');
  board.tools.shake(12 * strength);
  flash(board, strength);
  smoke(board, strength, 9);
  effects.sparks(muzzle, 0xffd27a, 120 * strength);
  effects.glow(centreOf(board.stage.anchor(`face-${victim}`)), 0xef5548, 3);
  await Promise.all([
    revolver.recoil(strength),
    atSeat(board.sides, victim).hearts.breakDownTo(shot.hp),
    board.tools.callOut(`−${shot.damage}`, 'danger', AFTERMATH_MS),
  ]);
}

async function click(board: Board, shot: ShotEvent): Promise<void> {
  const { revolver } = board;
  const { callouts } = text();
  board.sound('click');
  if (shot.bomb) smoke(board, 0.5, 3);
  await Promise.all([
    revolver.recoil(0.06),
    board.tools.callOut(
      shot.target === 'self' ? callouts.again : callouts.click,
      'calm',
      AFTERMATH_MS,
    ),
  ]);
}

export async function shoot(board: Board, shot: ShotEvent): Promise<void> {
  const { cylinder, revolver, cues } = board;
  await buildSuspense(board, shot);

  const round = shot.live ? 'live' : 'blank';
  cylinder.spend(Math.round(cylinder.notches), round);
  revolver.setArmed(false);
  void board.rounds.take(round);
  cues.counts.value = { ...cues.counts.value, [round]: cues.counts.value[round] - 1 };
  cues.hasFired.value = true;
  await (shot.live ? bang(board, shot) : click(board, shot));

  board.sound('notch');
  await Promise.all([cylinder.advance(), revolver.turnCylinder(1, 200)]);
}
