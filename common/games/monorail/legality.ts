import { type Reason, reasonIn } from '../../refusals.ts';
import type { Move } from '../../rules.ts';
import { outOfTurn } from '../../turns.ts';
import { distance, fits, isLine, tileAt } from './track.ts';
import type { Monorail, PlayerMove, Setup, State, Tile, View } from './types.ts';

export const MONORAIL_REFUSALS = {
  no_tiles: 'Lay at least one tile.',
  too_many_tiles: 'A turn lays at most three tiles.',
  pile_too_small: 'The pile does not have that many tiles.',
  cell_taken: 'A tile lies there already.',
  not_a_line: 'A turn’s tiles make one unbroken row or column.',
  not_touching: 'One of the tiles has to touch a tile that is already down.',
  edges_differ: 'Track cannot run into a side without track.',
  already_declared: 'The loop has already been declared impossible.',
} as const;

export type MonorailRefusal = keyof typeof MONORAIL_REFUSALS;

type Board = Pick<View, 'tiles' | 'pile' | 'alone'>;
type Limit = Pick<Setup, 'tilesPerTurn'>;

/** Why these tiles cannot even be put down to try them out. */
export function supplyRefusal(board: Board, laid: Tile[], limit: Limit): MonorailRefusal | null {
  if (!board.alone && laid.length > limit.tilesPerTurn) return 'too_many_tiles';
  if (laid.length > board.pile) return 'pile_too_small';
  const isOnAnother = (tile: Tile): boolean =>
    Boolean(tileAt(board.tiles, tile)) || tileAt(laid, tile) !== tile;
  return laid.some(isOnAnother) ? 'cell_taken' : null;
}

/** Reads only what is public, so that a page can say why before it sends the move. */
export function layRefusal(board: Board, laid: Tile[], limit: Limit): MonorailRefusal | null {
  if (laid.length === 0) return 'no_tiles';
  const lacking = supplyRefusal(board, laid, limit);
  if (lacking) return lacking;
  if (!board.alone) {
    if (!isLine(laid)) return 'not_a_line';
    if (!laid.some((tile) => board.tiles.some((old) => distance(tile, old) === 1)))
      return 'not_touching';
  }
  const all = [...board.tiles, ...laid];
  return laid.every((tile) => fits(tile, all)) ? null : 'edges_differ';
}

function reasonOf(code: MonorailRefusal | null): Reason | null {
  return code && reasonIn(MONORAIL_REFUSALS, code);
}

/** Tentative tiles need not make a legal turn yet. */
export function draftRefusal(state: State, move: PlayerMove & { type: 'lay' }): Reason | null {
  return outOfTurn(state, move) ?? reasonOf(supplyRefusal(state, move.tiles, state.setup));
}

export function refusal(state: State, move: Move<Monorail>): Reason | null {
  return outOfTurn(state, move) ?? reasonOf(ownRefusal(state, move));
}

function ownRefusal(state: State, move: Move<Monorail>): MonorailRefusal | null {
  if (move.type === 'lay') return layRefusal(state, move.tiles, state.setup);
  return move.type === 'declare' && state.alone ? 'already_declared' : null;
}
