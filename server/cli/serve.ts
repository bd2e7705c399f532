import { Command, Option } from 'commander';
import type { RunningServer, Settings } from '../server.ts';
import { banner } from './banner.ts';
import { parsePort, parseText, parseWebUrl } from './values.ts';

const DEFAULT_PORT = 2567;

function quit(message: string, exitCode: number): never {
  console.error(`error: ${message}`);
  process.exit(exitCode);
}

function explainStartFailure(error: NodeJS.ErrnoException, { port, host }: Settings): never {
  if (error.syscall === 'listen' && error.code === 'EADDRINUSE') {
    quit(`port ${port} is already in use. Stop what is using it, or pick another with --port.`, 1);
  }
  if (error.syscall === 'listen' && error.code === 'EACCES') {
    quit(`this user may not listen on port ${port}. Pick one above 1023 with --port.`, 1);
  }
  if (host && (error.syscall === 'listen' || error.syscall === 'getaddrinfo')) {
    quit(`--host ${JSON.stringify(host)} is not an address of this machine.`, 2);
  }
  throw error;
}

function stopOnSignal(server: RunningServer): void {
  let isStopping = false;
  async function stop(): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    await server.stop();
    process.exit(0);
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

async function serve(settings: Settings): Promise<void> {
  // Loaded late, so that `--help` and the other commands start at once.
  const { startServer } = await import('../server.ts');
  const server = await startServer(settings).catch((error) => explainStartFailure(error, settings));
  stopOnSignal(server);
  console.log(banner(server.addresses, settings.publicUrl));
}

function setting(flags: string, description: string, variable: string): Option {
  const option = new Option(flags, description);
  // An empty variable counts as unset, which is how compose files pass optional ones on.
  if (process.env[variable] === '') delete process.env[variable];
  return option.env(variable);
}

export function serveCommand(clientDir: string): Command {
  // Many hosting services set PORT.
  const portVariable = process.env.PORT && !process.env.CHAMBERS_PORT ? 'PORT' : 'CHAMBERS_PORT';
  return new Command('serve')
    .description('serve the pages, the API and the sockets on one port (the default)')
    .addOption(
      setting('--port <number>', 'port to listen on; 0 picks a free one', portVariable)
        .argParser(parsePort)
        .default(DEFAULT_PORT),
    )
    .addOption(
      setting(
        '--host <address>',
        'address to listen on, instead of all',
        'CHAMBERS_HOST',
      ).argParser(parseText),
    )
    .addOption(
      setting('--public-url <url>', 'address to put in invites', 'CHAMBERS_PUBLIC_URL').argParser(
        parseWebUrl,
      ),
    )
    .action((flags: Omit<Settings, 'clientDir'>) => serve({ ...flags, clientDir }));
}
