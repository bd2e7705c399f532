import { expect } from 'vitest';
import { QUEUE } from '../../common/limits.ts';

/** Puts the players in Standoff's line, in this order. Resolves with their open requests. */
export async function lineUp(server, players) {
  const requests = [];
  for (const player of players) {
    requests.push(player.seek(undefined, 'standoff'));
    const isInLine = async () => (await player.api('/api/queue')).body.waiting > 0;
    await expect.poll(isInLine, { interval: 2 }).toBe(true);
  }
  await server.settle();
  return requests;
}

/** Fewer than eight players get their seats by the queue. Resolves with their admissions. */
export async function admitted(server, players, { withHouse } = {}) {
  const requests = await lineUp(server, players);
  if (withHouse) await players[0].api('/api/queue/house', {});
  await server.advance(QUEUE.startAfterMs);
  return Promise.all(requests);
}

export async function sitReady(players, admissions) {
  for (const [at, player] of players.entries()) {
    await player.connect(admissions[at]);
    await player.ask('ready');
  }
}
