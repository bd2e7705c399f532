import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { WAITS } from '../../common/limits.ts';
import { useServer } from '../testing/harness.ts';
import { playOut } from '../testing/Visitor.ts';

const server = useServer();

test('a socket that is backed up is later sent each patch as it was', async () => {
  const { mina, joon, code } = await server.duel();
  const [slow, quick] = [await server.spectator(code), await server.spectator(code)];
  await slow.catchUp();
  const [slowFrom, quickFrom] = [slow.frames.length, quick.frames.length];

  const socket = server.room(code).clients.getById(slow.room.sessionId).ref._socket;
  socket.cork();
  await playOut([mina, joon]);
  socket.uncork();
  await Promise.all([slow.catchUp(), quick.catchUp()]);
  expect(slow.frames.length - slowFrom).toBeGreaterThan(10);
  expect(slow.frames.slice(slowFrom)).toEqual(quick.frames.slice(quickFrom));
});

test('a socket that never confirms its join is closed', async () => {
  const { body } = await (await server.guest('Mina')).api('/api/tables', { game: 'roulette' });
  const { processId, roomId, sessionId } = body.reservation;
  const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  await once(socket, 'message');
  const closed = once(socket, 'close');
  await server.advance(WAITS.handshakeMs);
  expect((await closed).map(String)).toEqual(['1008', 'join not confirmed']);
});
