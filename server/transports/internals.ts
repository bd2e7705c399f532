// All access to the private fields of a Colyseus room. It relies on the pinned version of Colyseus.
import { type IRoomCache, Protocol, type Room } from '@colyseus/core';

interface RoomInternals {
  _listing: IRoomCache;
  _serializer: {
    handshake(): Uint8Array;
    getFullState(...args: unknown[]): Uint8Array;
    needFullEncode: boolean;
    fullEncodeBuffer: Uint8Array;
    encoder: { sharedBuffer: Uint8Array };
  };
  onMessageEvents: { events: object };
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

const BUFFER_BYTES = 64 * 1024;
const [patchBuffer, stateBuffer] = [new Uint8Array(BUFFER_BYTES), new Uint8Array(BUFFER_BYTES)];
stateBuffer[0] = Protocol.ROOM_STATE;

/** Colyseus keeps two buffers for each room. A socket copies what it is sent at once, so all rooms can share two. */
export function shareBuffers(room: object): void {
  const serializer = (room as RoomInternals)._serializer;
  const { getFullState } = serializer;
  serializer.encoder.sharedBuffer = patchBuffer;
  serializer.fullEncodeBuffer = stateBuffer;
  serializer.getFullState = (...args) => {
    // The state that it encoded last may have been written over by another room's.
    serializer.needFullEncode = true;
    return getFullState.apply(serializer, args);
  };
}

/** `onMessage` makes several closures for each type in each room. `handlers` has a list of one for each type. */
export function shareHandlers(room: object, handlers: object): void {
  (room as RoomInternals).onMessageEvents.events = handlers;
}
