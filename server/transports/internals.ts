// All access to the private fields of a Colyseus room. It relies on the pinned version of Colyseus.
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

/** Caches the encoded description of a game's schema, which Colyseus would encode again for each table. */
export function shareHandshake(room: Pick<Room, 'roomName'>): void {
  const serializer = (room as object as RoomInternals)._serializer;
  const handshake = handshakes.get(room.roomName) ?? serializer.handshake();
  handshakes.set(room.roomName, handshake);
  serializer.handshake = () => handshake;
}
