// The deal, the draw for the first shot, and a loading.

import { loadTimes } from '../../../../common/pace.ts';
import { load } from '../../../revolver/loading.ts';
import { text as tableText } from '../../../table/strings.ts';
import type { Board } from '../Board.ts';

const SPINS = 2;

export async function draw(board: Board, seat: number): Promise<void> {
  board.sound('deal');
  await board.pass(board.art.back, board.centre, board.faceOf(seat), 250);
  board.match.addCards(seat, 1);
}

export async function deal(board: Board, cards: number): Promise<void> {
  const seats = board.match.state.value.players.length;
  const count = cards * seats;
  board.show();
  board.cylinder.empty();
  // The page lays out the match's seats in this pause.
  await board.motion.wait(100);
  const flights = Array.from({ length: count }, async (_, order) => {
    await board.motion.wait((400 * order) / count);
    await draw(board, order % seats);
  });
  await Promise.all(flights);
}

/** The gun spins like a bottle, and stops at the first shooter. */
export async function spinFor(board: Board, first: number): Promise<void> {
  const { tools } = board;
  board.sound('spin');
  await board.revolver.point(board.headingTo(first) + SPINS * 2 * Math.PI, 1200, 'outQuart');
  board.effects.glow(board.faceOf(first), 0xe3b95f, 3);
  const name = board.nameAt(first);
  const words =
    first === tools.table.seat.value ? tableText().youFirst : tableText().goesFirst(name);
  await tools.callOut(words, 'brass', 800);
}

export function reload(board: Board, liveLeft: number, blankLeft: number): Promise<void> {
  const { match } = board;
  match.show({ players: match.state.value.players.map((player) => ({ ...player, whisper: '' })) });
  const times = loadTimes((match.playback.current.value ?? match.frame).state);
  return load(board, liveLeft, blankLeft, times, () => match.show({ liveLeft, blankLeft }));
}
