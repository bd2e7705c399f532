import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { limitConnections } from './connectionLimit.ts';

test('an address past its limit is cut off, until one of its connections has closed', async () => {
  const server = createServer();
  limitConnections(server, 2);
  const accepted = [];
  server.on('connection', (socket) => socket.destroyed || accepted.push(socket.end('hello')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of accepted) socket.destroy();
    server.close();
  });
  function isLetIn() {
    const socket = connect({ port: server.address().port, host: '127.0.0.1', allowHalfOpen: true });
    onTestFinished(() => socket.destroy());
    return new Promise((resolve) =>
      socket.on('data', () => resolve(true)).on('end', () => resolve(false)),
    );
  }

  expect([await isLetIn(), await isLetIn(), await isLetIn()]).toEqual([true, true, false]);
  await once(accepted[0].destroy(), 'close');
  expect([await isLetIn(), await isLetIn()]).toEqual([true, false]);
});
