import { LoopIndex } from '../../../common/games/monorail/solver/LoopIndex.ts';
import type { MonorailSnapshot, Tile } from '../../../common/games/monorail/types.ts';

let loopIndex: LoopIndex | undefined;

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
  loopIndex ??= new LoopIndex();
  const position = loopIndex.positionOf(declared);
  return { tiles: declared, completion: position ? loopIndex.completion(position) : [] };
}
