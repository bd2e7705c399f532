import { t } from '@colyseus/schema';
import { SEATS } from '../../../common/games/arena/types.ts';
import { SeatState, seatsOf, TableState } from '../../table/TableState.ts';

const FighterState = SeatState.extend(
  {
    hp: t.uint16().default(0),
    mp: t.uint16().default(0),
    guard: t.uint16().default(0),
    poison: t.uint16().default(0),
    poisonTurns: t.uint8().default(0),
    dazed: t.boolean().default(false),
  },
  'FighterState',
);

export const ArenaState = TableState.extend(
  {
    players: t.array(FighterState).default(seatsOf(FighterState, SEATS)),
    setup: t.string().default(''),
    turn: t.uint32().default(0),
    activeSeat: t.uint8().default(0),
  },
  'ArenaState',
);

export type ArenaState = InstanceType<typeof ArenaState>;
