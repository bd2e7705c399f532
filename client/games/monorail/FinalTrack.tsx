import type { VNode } from 'preact';
import type { MonorailSnapshot } from '../../../common/games/monorail/types.ts';
import type { FinishProps } from '../../table/GameClient.ts';
import { finalBoardOf } from './finalBoard.ts';
import { hasStrayTile } from './hasStrayTile.ts';
import { text } from './strings.ts';
import { TrackDiagram } from './TrackDiagram.tsx';

export function FinalTrack({ state }: FinishProps<MonorailSnapshot>): VNode {
  const { tiles, completion } = finalBoardOf(state);
  return (
    <figure class="final-track">
      <TrackDiagram tiles={tiles} missing={completion ?? []} />
      {completion && (
        <figcaption>{completion.length > 0 ? text().completion : text().noCompletion}</figcaption>
      )}
      {!completion && hasStrayTile(tiles) && <figcaption>{text().refusals.stray_tile}</figcaption>}
    </figure>
  );
}
