import { Prospects } from '../../../common/games/monorail/solver/Prospects.ts';
import type { MonorailSnapshot, Tile } from '../../../common/games/monorail/types.ts';

let prospects: Prospects | undefined;

export interface FinalBoard {
  tiles: Tile[];
  /** After a declaration that stood: what would have closed the loop, which is empty if nothing would. */
  completion: Tile[] | null;
}

/** What to show of a match that is over. */
export function finalBoardOf({
  tiles,
  alone,
  tilesAtDeclaration,
  ending,
}: MonorailSnapshot): FinalBoard {
  if (!alone || ending === 'loop') return { tiles, completion: null };
  const declared = tiles.slice(0, tilesAtDeclaration);
  prospects ??= new Prospects();
  const position = prospects.positionOf(declared);
  return { tiles: declared, completion: position ? prospects.completion(position) : [] };
}
