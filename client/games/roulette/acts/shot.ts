import { targetSeat } from '../../../../common/games/roulette/seats.ts';
import type { ShotEvent } from '../../../../common/games/roulette/types.ts';
import type { ShotTimes } from '../../../../common/pace.ts';
import { atSeat } from '../../../../common/turns.ts';
import { bang, buildUp, click, turnAfterShot } from '../../../revolver/shot.ts';
import { centreOf } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';

async function hit(board: Board, shot: ShotEvent, times: ShotTimes): Promise<void> {
  const victim = targetSeat(shot.seat, shot.target);
  const recoil = bang(board, shot.bomb, times);
  board.sound('heartbreak');
  board.effects.glow(centreOf(board.stage.anchor(`face-${victim}`)), 0xef5548, 3);
  void atSeat(board.sides, victim).hearts.breakDownTo(shot.hp);
  await Promise.all([recoil, board.tools.callOut(`−${shot.damage}`, 'danger', times.aftermath)]);
}

export async function shoot(board: Board, shot: ShotEvent, times: ShotTimes): Promise<void> {
  const { cylinder, revolver, cues } = board;
  await board.aim(shot.seat, shot.target);
  await buildUp(board, times);

  const round = shot.live ? 'live' : 'blank';
  cylinder.spend(round);
  revolver.setArmed(false);
  void board.rounds.take(round);
  cues.counts.value = { ...cues.counts.value, [round]: cues.counts.value[round] - 1 };
  cues.hasFired.value = true;
  await Promise.all([
    shot.live ? hit(board, shot, times) : click(board, shot.bomb, shot.target === 'self', times),
    turnAfterShot(board, times),
  ]);
}
