import { schema, t } from '@colyseus/schema';
import { SEATS } from '../../../common/games/defense/types.ts';
import { SeatState, seatsOf, TableState } from '../../table/TableState.ts';

export const TowerState = schema(
  {
    id: t.uint16(),
    kind: t.string(),
    x: t.uint16(),
    y: t.uint16(),
    level: t.uint8(),
    spent: t.uint32(),
    firedAt: t.uint32(),
    firedOn: t.uint16(),
  },
  'TowerState',
);

export const MonsterState = schema(
  {
    id: t.uint16(),
    kind: t.string(),
    distance: t.uint16(),
    hp: t.uint32(),
    maxHp: t.uint32(),
    slowed: t.boolean(),
    poisoned: t.boolean(),
  },
  'MonsterState',
);

export const DefenseState = TableState.extend(
  {
    players: t.array(SeatState).default(seatsOf(SeatState, SEATS)),
    setup: t.string().default(''),
    path: t.string().default(''),
    tick: t.uint32().default(0),
    paused: t.boolean().default(false),
    speed: t.uint8().default(1),
    stage: t.uint8().default(0),
    breakTicks: t.uint16().default(0),
    houseHp: t.uint8().default(0),
    gold: t.uint32().default(0),
    score: t.uint32().default(0),
    towers: t.map(TowerState),
    monsters: t.map(MonsterState),
  },
  'DefenseState',
);

export type DefenseState = InstanceType<typeof DefenseState>;
