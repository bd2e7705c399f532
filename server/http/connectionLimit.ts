import type { Server } from 'node:net';
import { SIZES } from '../../common/limits.ts';
import { clientAddress } from './clientAddress.ts';

/** Closes an address's connections past its limit, so that one visitor cannot use up the descriptors. */
export function limitConnections(
  server: Server,
  limit: number = SIZES.connectionsPerAddress,
): void {
  const counts = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = clientAddress({ ip: socket.remoteAddress });
    const count = counts.get(address) ?? 0;
    if (count >= limit) return void socket.destroy();
    counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
  });
}
