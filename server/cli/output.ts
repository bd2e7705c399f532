// What a failed write to standard output or standard error does. Unheard, it ends the process with a stack.

/** For the server, whose players matter more than its output. Node tries each later write afresh. */
export function ignoreOutputErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

/** For a command whose output is its result. A reader that has seen enough, as `head` has, is no failure. */
export function failOnOutputErrors(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    console.error(`error: standard output cannot be written: ${message}`);
    process.exit(1);
  });
}
