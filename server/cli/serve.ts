import { Command } from 'commander';
import { SIZES } from '../../common/limits.ts';
import { StartError } from '../StartError.ts';
import type { RunningServer, Settings } from '../server.ts';
import { banner } from './banner.ts';
import {
  parseCount,
  parseDatabaseUrl,
  parseHops,
  parsePort,
  parseSwitch,
  parseText,
  parseWebUrl,
  setting,
} from './values.ts';

const DEFAULT_PORT = 2567;
/** A supervisor kills after a few seconds anyway, and a move that is not stored was never answered. */
const STOP_DEADLINE_MS = 4000;

function explained(error: NodeJS.ErrnoException, { port, host }: Settings): unknown {
  if (error.syscall === 'listen' && error.code === 'EADDRINUSE') {
    return new StartError(
      `port ${port} is already in use. Stop what is using it, or pick another with --port.`,
    );
  }
  if (error.syscall === 'listen' && error.code === 'EACCES') {
    return new StartError(
      `this user may not listen on port ${port}. Pick one above 1023 with --port.`,
    );
  }
  if (host && (error.syscall === 'listen' || error.syscall === 'getaddrinfo')) {
    return new StartError(`--host ${JSON.stringify(host)} is not an address of this machine.`, 2);
  }
  return error;
}

function stopOnSignal(server: RunningServer): void {
  let isStopping = false;
  async function stop(): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    const giveUp = (): never => {
      console.error('error: storage did not answer while stopping. Every answered move is stored.');
      process.exit(1);
    };
    setTimeout(giveUp, STOP_DEADLINE_MS);
    await server.stop().catch(giveUp);
    process.exit(0);
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

async function serve(settings: Settings): Promise<void> {
  // Loaded late, so that `--help` and the other commands start at once.
  const { startServer } = await import('../server.ts');
  const server = await startServer(settings).catch((error) => {
    throw explained(error, settings);
  });
  stopOnSignal(server);
  console.log(banner(server.addresses, settings.publicUrl));
}

export function serveCommand(clientDir: string): Command {
  // Many hosting services set PORT.
  const portVariable = process.env.PORT && !process.env.CHAMBERS_PORT ? 'PORT' : 'CHAMBERS_PORT';
  const options = [
    setting(
      '--port <number>',
      'port to listen on; 0 picks a free one',
      parsePort,
      portVariable,
    ).default(DEFAULT_PORT),
    setting('--host <address>', 'address to listen on, instead of all', parseText),
    setting('--data <folder>', 'where SQLite keeps tables and matches', parseText).default(
      'chambers-data',
    ),
    setting('--database <url>', 'use PostgreSQL instead of SQLite', parseDatabaseUrl),
    setting('--public-url <url>', 'address to put in invites', parseWebUrl),
    setting(
      '--trust-proxy [count]',
      'take client addresses from X-Forwarded-For, set by this many proxies',
      parseHops,
    ).preset('1'),
    setting('--max-tables <count>', 'tables that this process opens at most', parseCount).default(
      SIZES.tablesPerProcess,
    ),
  ];
  const command = new Command('serve').description(
    'serve the pages, the API and the sockets on one port (the default)',
  );
  for (const option of options) command.addOption(option);

  // Commander would take any value of this variable for a yes, "false" included.
  const variable = 'CHAMBERS_NO_RATE_LIMITS';
  command.option('--no-rate-limits', `lift the limits on rates, for load tests (env: ${variable})`);
  return command.action((flags: Omit<Settings, 'clientDir'>) => {
    const rateLimits = flags.rateLimits && !parseSwitch(variable);
    return serve({ ...flags, rateLimits, clientDir });
  });
}
