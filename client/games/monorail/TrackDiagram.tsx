import type { VNode } from 'preact';
import { STATION } from '../../../common/games/monorail/setup.ts';
import { type Side, STEPS } from '../../../common/games/monorail/track.ts';
import type { Tile } from '../../../common/games/monorail/types.ts';
import { extentOf } from './extent.ts';

function Square({ tile, kind }: { tile: Tile; kind: string }): VNode {
  const [from, to] = [...tile.track].map((side) => {
    const { x, y } = STEPS[side as Side];
    return `${x / 2} ${y / 2}`;
  });
  return (
    <g class={kind} transform={`translate(${tile.x} ${tile.y})`}>
      <rect x="-0.47" y="-0.47" width="0.94" height="0.94" rx="0.1" />
      <path d={`M${from}Q0 0 ${to}`} />
    </g>
  );
}

/** A board in miniature, with the `missing` tiles dashed. */
export function TrackDiagram({ tiles, missing }: { tiles: Tile[]; missing: Tile[] }): VNode {
  const { x, y, columns, rows } = extentOf([...tiles, ...missing], 0);
  return (
    <svg
      class="track-diagram"
      viewBox={`${x - 0.5} ${y - 0.5} ${columns} ${rows}`}
      style={{ '--rows': rows }}
      aria-hidden="true"
    >
      {tiles.map((tile, index) => (
        <Square key={index} tile={tile} kind={index < STATION.length ? 'is-station' : 'is-laid'} />
      ))}
      {missing.map((tile, index) => (
        <Square key={index} tile={tile} kind="is-missing" />
      ))}
    </svg>
  );
}
