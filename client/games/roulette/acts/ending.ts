import { centreOf } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';

export async function end(board: Board, winners: number[]): Promise<void> {
  const hasLost = board.viewerSeat >= 0 && !winners.includes(board.viewerSeat);
  board.sound(hasLost ? 'lose' : 'win');
  for (const seat of winners) {
    const face = centreOf(board.stage.anchor(`face-${seat}`));
    board.effects.glow(face, 0xe3b95f, 3);
    board.effects.sparks(face, 0xf6dc9a, 140);
  }
  await Promise.all([board.revolver.point('rest'), board.motion.wait(600)]);
}
