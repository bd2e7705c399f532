import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { machine } from '../results/format.ts';
import type { BenchTarget } from './BenchTarget.ts';
import { chambers } from './chambers.ts';
import { boardgame } from './peers/boardgame/client.ts';
import { colyseus } from './peers/colyseus/client.ts';
import { relay } from './peers/relay/client.ts';
import { SCENARIOS } from './scenarios.ts';

const TARGETS: Record<string, BenchTarget> = { chambers, colyseus, boardgame, relay };
const QUICK_SIZE = 0.02;

interface Flags {
  only?: string[];
  quick?: true;
  database?: string;
  redis?: string;
}

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

const command = new Command('npm run bench --');
command
  .description('measure Chambers beside other servers, and print a Markdown table')
  .addArgument(new Argument('[scenario]').choices(Object.keys(SCENARIOS)).default('side-by-side'))
  .addOption(command.createOption('--only <servers...>').choices(Object.keys(TARGETS)))
  .option('--database <url>', 'an empty PostgreSQL database, for the cluster')
  .option('--redis <url>', 'a Redis server, for the cluster')
  .option('--quick', 'a fiftieth of the tables and the time: shows only that it works')
  .parse();

const { only = Object.keys(TARGETS), quick, ...services } = command.opts<Flags>();
const targets = only.flatMap((name) => TARGETS[name] ?? []);
const scenario = SCENARIOS[command.processedArgs[0]];
// Exiting runs the clean-up of the server under test.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const folder = mkdtempSync(join(tmpdir(), 'chambers-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

console.log(`${machine()}\n`);
let hasHead = false;
let hasErrors = false;
for await (const row of scenario?.(
  { targets, size: quick ? QUICK_SIZE : 1, ...services },
  folder,
) ?? []) {
  if (!hasHead) {
    printRow(Object.keys(row));
    printRow(Object.keys(row).map(() => '---'));
  }
  hasHead = true;
  hasErrors ||= (row.Errors ?? '0') !== '0';
  printRow(Object.values(row));
}
// A table that failed has left its sockets open.
process.exit(hasErrors ? 1 : 0);
