// Runs the server under a file watcher, and Vite in front of it for the client.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const port = process.env.PORT ?? '2567';
const target = `http://127.0.0.1:${port}`;
const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const watch = ['watch', '--clear-screen=false', 'server/main.ts'];

const server = spawn(process.execPath, [tsx, ...watch, '--host', '127.0.0.1', '--port', port], {
  stdio: ['ignore', 'ignore', 'inherit'],
});

const vite = await createServer({
  logLevel: 'info',
  server: {
    host: '127.0.0.1',
    proxy: { '^/api/': target, '^/[^?]+\\?sessionId=': { target, ws: true } },
  },
});
await vite.listen();
vite.printUrls();

process.on('exit', () => server.kill());
process.on('SIGINT', () => process.exit());
