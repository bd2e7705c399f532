// boardgame.io with its default storage, which is memory.
import type { AddressInfo } from 'node:net';
import { game } from './game.ts';
import { boardgameIo } from './library.ts';

const server = boardgameIo('server').Server({ games: [game], origins: [] });
// `port` goes to `listen` as it is, which is the only way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
