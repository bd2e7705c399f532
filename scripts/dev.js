// Runs the server under a file watcher, and Vite in front of it for the client.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createNetServer } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const port = process.env.PORT?.trim() || '2567';
const target = `http://127.0.0.1:${port}`;
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
// The watcher would not find by itself the files that only a thread imports.
const threads = ['--include', '{server,common}/**/*.ts'];
const watch = ['watch', '--clear-screen=false', ...threads, 'server/main.ts'];

// Vite would otherwise forward to whichever program has the port.
const probe = createNetServer().listen(port, '127.0.0.1');
await once(probe, 'listening').catch(() => {
  console.error(`error: port ${port} is not free for the game server. Pick another with PORT.`);
  process.exit(1);
});
await once(probe.close(), 'close');

const server = spawn(process.execPath, [tsx, ...watch, '--host', '127.0.0.1', '--port', port], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
// The log is JSON. The banner is left out, because the address to open is Vite's.
createInterface(server.stdout).on('line', (line) => line.startsWith('{') && console.log(line));

const vite = await createServer({
  logLevel: 'info',
  server: {
    host: '127.0.0.1',
    proxy: { '^/api/': target, '^/[^?]+\\?(sessionId|ticket)=': { target, ws: true } },
  },
});
await vite.listen();
vite.printUrls();

process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
