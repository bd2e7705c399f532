import { schema, t } from '@colyseus/schema';
import { SEATS } from '../../../common/games/monorail/types.ts';
import { SeatState, seatsOf, TableState } from '../../table/TableState.ts';

export const TileState = schema({ x: t.int8(), y: t.int8(), track: t.string() }, 'TileState');

export const MonorailState = TableState.extend(
  {
    players: t.array(SeatState).default(seatsOf(SeatState, SEATS)),
    tiles: t.array(TileState),
    draft: t.array(TileState),
    pile: t.uint8(),
    turn: t.uint32(),
    activeSeat: t.uint8(),
    alone: t.boolean(),
    tilesAtDeclaration: t.uint8(),
  },
  'MonorailState',
);

export type MonorailState = InstanceType<typeof MonorailState>;
