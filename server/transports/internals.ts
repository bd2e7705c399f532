// All that reaches into the private fields of a Colyseus room, whose version is pinned.
import type { IRoomCache, Room } from '@colyseus/core';

interface RoomInternals {
  _listing: IRoomCache;
  _serializer: { handshake(): Uint8Array };
  _reservedSeats: Record<string, unknown>;
  _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
}

/**
 * Colyseus keeps a closed room until its unused reservations expire, lets them in meanwhile, and
 * has no public way to cancel them.
 */
export function cancelReservations(room: object): void {
  const internals = room as RoomInternals;
  for (const timer of Object.values(internals._reservedSeatTimeouts)) clearTimeout(timer);
  internals._reservedSeats = {};
  internals._reservedSeatTimeouts = {};
}

export function listingOf(room: object): IRoomCache {
  return (room as RoomInternals)._listing;
}

const handshakes = new Map<string, Uint8Array>();

/** The description of a game's schema is the same at every table, but Colyseus encodes it for each. */
export function shareHandshake(room: Pick<Room, 'roomName'>): void {
  const serializer = (room as object as RoomInternals)._serializer;
  const handshake = handshakes.get(room.roomName) ?? serializer.handshake();
  handshakes.set(room.roomName, handshake);
  serializer.handshake = () => handshake;
}
