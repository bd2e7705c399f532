import { type Reason, reasonFor } from '../../refusals.ts';
import type { Move } from '../../rules.ts';
import { distance, fits, isLine, tileAt } from './track.ts';
import type { Monorail, Setup, State, Tile, View } from './types.ts';

export const MONORAIL_REFUSALS = {
  no_tiles: 'Lay at least one tile.',
  too_many_tiles: 'That is more tiles than a turn allows.',
  pile_too_small: 'The pile does not have that many tiles.',
  cell_taken: 'A tile lies there already.',
  not_a_line: 'A turn’s tiles make one unbroken row or column.',
  not_touching: 'One of the tiles has to touch a tile that is already down.',
  edges_differ: 'Track cannot run into a side without track.',
  already_declared: 'The loop has already been declared impossible.',
} as const;

type MonorailRefusal = keyof typeof MONORAIL_REFUSALS;

/** Reads only what is public, so that a page can say why before it sends the move. */
export function layRefusal(
  view: View,
  laid: Tile[],
  { tilesPerTurn }: Pick<Setup, 'tilesPerTurn'>,
): MonorailRefusal | null {
  const all = [...view.tiles, ...laid];
  if (laid.length === 0) return 'no_tiles';
  if (!view.isAlone && laid.length > tilesPerTurn) return 'too_many_tiles';
  if (laid.length > view.pile) return 'pile_too_small';
  if (laid.some((tile, index) => tileAt(all.slice(0, view.tiles.length + index), tile)))
    return 'cell_taken';
  if (!view.isAlone) {
    if (!isLine(laid)) return 'not_a_line';
    if (!laid.some((tile) => view.tiles.some((old) => distance(tile, old) === 1)))
      return 'not_touching';
  }
  return laid.every((tile) => fits(tile, all)) ? null : 'edges_differ';
}

export function refusal(state: State, move: Move<Monorail>): Reason | null {
  if (state.result) return reasonFor('not_playing');
  if (move.type === 'forfeit' || move.type === 'abandon') return null;
  if ('turn' in move && move.turn !== state.turn) return reasonFor('stale_turn');
  if (move.seat !== state.activeSeat) return reasonFor('not_your_turn');

  const code = ownRefusal(state, move);
  return code && { code, message: MONORAIL_REFUSALS[code] };
}

function ownRefusal(state: State, move: Move<Monorail>): MonorailRefusal | null {
  if (move.type === 'lay') return layRefusal(state, move.tiles, state.setup);
  return move.type === 'declare' && state.isAlone ? 'already_declared' : null;
}
