import { t } from '@colyseus/schema';
import { SEATS } from '../../../common/games/roulette/types.ts';
import { SeatState, seatsOf, TableState } from '../../table/TableState.ts';

const DuelistState = SeatState.extend(
  {
    hp: t.uint8(),
    aim: t.string(),
    items: t.array('string'),
    bombArmed: t.boolean(),
  },
  'DuelistState',
);

export const RouletteState = TableState.extend(
  {
    players: t.array(DuelistState).default(seatsOf(DuelistState, SEATS)),
    maxHp: t.uint8(),
    turn: t.uint32(),
    activeSeat: t.uint8(),
    chamberIndex: t.uint8(),
    liveLeft: t.uint8(),
    blankLeft: t.uint8(),
    spent: t.array('string'),
    searched: t.boolean(),
  },
  'RouletteState',
);

export type RouletteState = InstanceType<typeof RouletteState>;
