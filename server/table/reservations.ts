interface RoomInternals {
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
