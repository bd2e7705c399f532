import { atSeat } from '../../../../common/games/roulette/seats.ts';
import type { RouletteSnapshot } from '../../../../common/games/roulette/types.ts';
import { centreOf } from '../../../stage/Piece.ts';
import { nameOf } from '../../../strings.ts';
import { lookOf } from '../../../ui/avatars.ts';
import { coinFace } from '../art.ts';
import type { Board } from '../Board.ts';
import { text } from '../strings.ts';

const HALF_TURNS = 8;

function clearTable(board: Board, maxHp: number): void {
  for (const { hearts, rack } of board.sides) {
    hearts.show(maxHp);
    rack.show([]);
  }
  board.cylinder.empty();
  board.showCounts(0, 0);
  void board.revolver.point('rest');
  void board.motion.to(board.revolver, { alpha: 0, ms: 250 });
}

/** A coin with a player on each face. It lands on the first mover, and flies to them. */
export async function toss(board: Board, first: number, state: RouletteSnapshot): Promise<void> {
  const { motion, stage } = board;
  clearTable(board, state.maxHp);
  const faces = await Promise.all(state.players.map((player) => coinFace(lookOf(player))));
  const middle = centreOf(stage.anchor('gun'));
  const coin = board.effects.spawn(atSeat(faces, first), middle);

  let flown = 0;
  const flight = {
    get progress(): number {
      return flown;
    },
    set progress(progress: number) {
      flown = progress;
      const height = Math.sin(progress * Math.PI);
      const halfTurns = (1 - progress) * HALF_TURNS;
      const size = 0.9 + 0.5 * height;
      coin.texture = atSeat(faces, (first + Math.round(halfTurns)) % 2);
      coin.scale.set(size, size * Math.max(0.06, Math.abs(Math.cos(halfTurns * Math.PI))));
      coin.y = middle.y - 90 * height;
    },
  };

  board.sound('toss');
  await motion.to(flight, { progress: 1, ms: 1100, ease: 'outSine' });
  board.sound('coinLands');
  board.effects.glow(middle, 0xe3b95f, 3);

  const { callouts } = text();
  const name = nameOf(atSeat(state.players, first));
  await board.callOut(
    first === board.viewerSeat ? callouts.youFirst : callouts.first(name),
    'brass',
    750,
  );
  await motion.to(coin, {
    ...centreOf(stage.anchor(`face-${first}`)),
    zoom: 0.4,
    alpha: 0,
    ms: 250,
    ease: 'inQuad',
  });
  coin.removeFromParent();
  for (const face of faces) face.destroy(true);
}
