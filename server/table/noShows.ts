import type { Connections } from './Connections.ts';
import type { TableRow } from './row.ts';

/** When a quick match is called off, all but those to blame get their place in the queue back. */
export function placesToKeep(
  { seats }: TableRow,
  connections: Connections,
  leaverId?: string,
): { playerId: string; since: number }[] {
  return seats.flatMap((seat) => {
    if (seat?.queuedAt === undefined) return [];
    const { id } = seat.player;
    const isBlameless = leaverId ? id !== leaverId : seat.nonce !== null && connections.has(id);
    return isBlameless ? { playerId: id, since: seat.queuedAt } : [];
  });
}
