// Installs the benchmark's peers, bundles it as the server is bundled, and runs it.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from 'vite';

const FOLDER = 'loadtest/bench';
// From here both the peers and the project's own packages resolve.
const OUT = `${FOLDER}/node_modules/.bench`;
const PEERS = ['boardgame', 'colyseus', 'relay'];

const isWanted = !process.argv.includes('--only') || process.argv.includes('boardgame');
if (isWanted && !existsSync(`${FOLDER}/node_modules/boardgame.io`)) {
  console.error('Installing the peers…');
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: FOLDER,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

const servers = PEERS.map((peer) => [peer, `${FOLDER}/peers/${peer}/server.ts`]);
const helpers = ['victim', 'sweepOnSignal'].map((name) => [name, `${FOLDER}/isolation/${name}.ts`]);
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: OUT,
    rolldownOptions: {
      input: { main: `${FOLDER}/main.ts`, ...Object.fromEntries([...servers, ...helpers]) },
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
    },
  },
});

// The peers' clients run their development checks otherwise.
process.env.NODE_ENV = 'production';
await import(`../${OUT}/main.mjs`);
