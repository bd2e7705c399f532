import { ArraySchema, type Schema, schema, t } from '@colyseus/schema';
import type { SeatSnapshot } from '../../common/wire.ts';

export const SeatState = schema(
  {
    id: t.string().default(''),
    name: t.string().default(''),
    bot: t.boolean().default(false),
    avatar: t.string().default(''),
    account: t.boolean().default(false),
    rating: t.int16().default(0),
    ratingChange: t.int16().default(0),
    badge: t.string().default(''),
    ready: t.boolean().default(false),
    connected: t.boolean().default(false),
    waitMs: t.uint32().default(0),
  },
  'SeatState',
);

/** A game extends this with its own fields and a `players` array of its own kind of seat. */
export const TableState = schema(
  {
    phase: t.string().default('waiting'),
    visibility: t.string().default(''),
    hostId: t.string().default(''),
    quick: t.boolean().default(false),
    rated: t.boolean().default(false),
    clockFactor: t.uint8().default(1),
    spectators: t.uint16().default(0),
    matchId: t.string().default(''),
    winners: t.array('uint8'),
    ending: t.string().default(''),
    seedHash: t.string().default(''),
    nextSeedHash: t.string().default(''),
    step: t.uint32().default(0),
    events: t.string().default('[]'),
    clockMs: t.uint32().default(0),
    startsInMs: t.uint32().default(0),
    stalled: t.boolean().default(false),
    earlyWin: t.boolean().default(false),
  },
  'TableState',
);

export type AnyTableState = Omit<InstanceType<typeof TableState>, keyof Schema> & {
  players: Iterable<SeatSnapshot>;
};

/** The default of a game's `players`. */
export function seatsOf<Seat>(Kind: new () => Seat, count: number): () => ArraySchema<Seat> {
  return () => new ArraySchema(...Array.from({ length: count }, () => new Kind()));
}

/** Writes only the entries that differ, so that a patch holds only those. */
export function copyList<T>(target: ArraySchema<T>, source: readonly T[]): void {
  // Every read of an ArraySchema goes through a proxy.
  const held = target.toArray();
  for (let length = held.length; length > source.length; length--) target.pop();
  source.forEach((value, index) => {
    if (index >= held.length) target.push(value);
    else if (held[index] !== value) target[index] = value;
  });
}
