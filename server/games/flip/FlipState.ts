import { t } from '@colyseus/schema';
import { SEATS } from '../../../common/games/flip/types.ts';
import { SeatState, seatsOf, TableState } from '../../table/TableState.ts';

const FlipperState = SeatState.extend({ out: t.boolean() }, 'FlipperState');

export const FlipState = TableState.extend(
  {
    players: t.array(FlipperState).default(seatsOf(FlipperState, SEATS)),
    cards: t.array('int8'),
    leftMs: t.uint16(),
  },
  'FlipState',
);

export type FlipState = InstanceType<typeof FlipState>;
