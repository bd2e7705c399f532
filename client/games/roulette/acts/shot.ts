import { targetSeat } from '../../../../common/games/roulette/seats.ts';
import type { ShotEvent } from '../../../../common/games/roulette/types.ts';
import { atSeat } from '../../../../common/turns.ts';
import { AFTERMATH_MS, bang, buildSuspense, click, turnOneNotch } from '../../../revolver/shot.ts';
import { centreOf } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';

async function hit(board: Board, shot: ShotEvent): Promise<void> {
  const victim = targetSeat(shot.seat, shot.target);
  const recoil = bang(board, shot.bomb);
  board.sound('heartbreak');
  board.effects.glow(centreOf(board.stage.anchor(`face-${victim}`)), 0xef5548, 3);
  await Promise.all([
    recoil,
    atSeat(board.sides, victim).hearts.breakDownTo(shot.hp),
    board.tools.callOut(`−${shot.damage}`, 'danger', AFTERMATH_MS),
  ]);
}

export async function shoot(board: Board, shot: ShotEvent): Promise<void> {
  const { cylinder, revolver, cues } = board;
  await board.aim(shot.seat, shot.target);
  await buildSuspense(board);

  const round = shot.live ? 'live' : 'blank';
  cylinder.spend(round);
  revolver.setArmed(false);
  void board.rounds.take(round);
  cues.counts.value = { ...cues.counts.value, [round]: cues.counts.value[round] - 1 };
  cues.hasFired.value = true;
  await (shot.live ? hit(board, shot) : click(board, shot.bomb, shot.target === 'self'));
  await turnOneNotch(board);
}
