// Going out, a whisper, and a ghost's return.
import { atSeat } from '../../../../common/turns.ts';
import type { Board } from '../Board.ts';
import { tableText } from '../tableStrings.ts';

const GHOST_TINT = 0xbfd8ff;

/** The hand scatters. A ghost also rises from the seat. */
export async function goOut(board: Board, seat: number, ghost: boolean): Promise<void> {
  const { effects, art, match } = board;
  const face = board.faceOf(seat);
  const { cards } = atSeat(match.state.value.players, seat);
  board.ownSound('out');
  for (let card = 0; card < cards; card++) {
    const side = card - (cards - 1) / 2;
    const landed = { x: face.x + 44 * side, y: face.y + 70, rotation: side + 0.5 };
    effects.flourish(art.back, face, { zoom: 0.35 }, { ...landed, ms: 700 });
  }
  if (ghost) {
    const risen = { ...board.centre, zoom: 2.2, ms: 1100, ease: 'inOutSine' };
    effects.flourish(art.ghost, face, { zoom: 0.6 }, risen);
  }
  match.showSeat(seat, { hp: 0, cards: 0, hasFaceDown: false, ghost });
  const { callouts } = tableText();
  await board.tools.callOut(callouts[ghost ? 'ghost' : 'out'](board.nameAt(seat)), 'calm', 1000);
}

/** A wisp drifts to the shooter. Nothing waits for it, so that whispers never hold up a turn. */
export function whisper(board: Board, seat: number): void {
  const shooter = board.faceOf(board.match.state.value.activeSeat);
  board.ownSound('whisper');
  for (const [order, texture] of [board.art.ghost, board.art.glow, board.art.glow].entries()) {
    const drift = { ...shooter, delay: 110 * order, ms: 900, ease: 'inSine' };
    board.effects.flourish(texture, board.faceOf(seat), { tint: GHOST_TINT, zoom: 0.55 }, drift);
  }
}

/** The ghost appears over the gun, and sinks back into its seat. */
export async function comeBack(board: Board, seat: number): Promise<void> {
  const { effects, motion, match } = board;
  const face = board.faceOf(seat);
  const ghost = effects.spawn(board.art.ghost, board.centre, { zoom: 2.2, alpha: 0 });
  const said = board.tools.callOut(tableText().callouts.back(board.nameAt(seat)), 'brass', 1400);
  board.ownSound('return');
  await motion.to(ghost, { alpha: 1, ms: 300 });
  await motion.to(ghost, { ...face, zoom: 0.4, ms: 450, ease: 'inBack' });
  ghost.removeFromParent();
  effects.glow(face, GHOST_TINT, 4);
  effects.sparks(face, GHOST_TINT, 120);
  match.showSeat(seat, { hp: 1, ghost: false, whisper: '', returned: true });
  board.heartsOf(seat).show(0);
  await Promise.all([board.heartsOf(seat).gainOne(), said]);
}
