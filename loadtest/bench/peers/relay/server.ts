// The baseline server has no rules, no state and no storage. It passes each message to both sockets of a table.
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

const tables = new Map<string, Set<WebSocket>>();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });

server.on('connection', (socket, { url = '' }) => {
  const sockets = tables.get(url) ?? new Set();
  tables.set(url, sockets.add(socket));
  socket.on('message', (data) => {
    for (const each of sockets) each.send(data);
  });
  socket.on('close', () => {
    sockets.delete(socket);
    if (sockets.size === 0) tables.delete(url);
  });
});
server.on('listening', () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
