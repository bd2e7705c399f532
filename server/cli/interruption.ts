/** The exit code of a command that a signal has stopped. */
export const INTERRUPTED = 130;

const WIND_UP_MS = 5000;

/** Aborts on Ctrl+C or a request to stop. A command that does not then end by itself is ended. */
export function interruption(): AbortSignal {
  const interrupted = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      interrupted.abort();
      // Exiting runs the clean-up of the processes that the command has started.
      setTimeout(() => process.exit(INTERRUPTED), WIND_UP_MS);
    });
  return interrupted.signal;
}
