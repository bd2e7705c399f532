import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './scratch.ts';

export const BUILT_BIN = fileURLToPath(new URL('../../dist/server/main.js', import.meta.url));

/** The real command in a process of its own, as an operator runs it. */
export class ServerProcess {
  stdout = '';
  stderr = '';

  constructor(
    args,
    { bin = BUILT_BIN, env = {}, cwd = scratchFolder(), runner = [process.execPath] } = {},
  ) {
    // The machine's own settings must not reach the server under test.
    this.child = spawn(runner[0], [...runner.slice(1), bin, ...args], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
    });
    this.exited = once(this.child, 'close').then(([code, signal]) => code ?? signal);
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
  }

  static serve(args = [], options = {}) {
    return new ServerProcess(['--host', '127.0.0.1', '--port', '0', ...args], options).listening();
  }

  /** Runs a command to its end. */
  static async run(args, options) {
    const command = new ServerProcess(args, options);
    return { code: await command.exited, stdout: command.stdout, stderr: command.stderr };
  }

  listening() {
    return new Promise((resolve, reject) => {
      this.child.stdout.on('data', () => {
        this.url ??= this.stdout.match(/On this machine +(\S+)\n/)?.[1];
        if (this.url) resolve(this);
      });
      this.exited.then((code) =>
        reject(new Error(`The server exited with ${code}: ${this.stderr}`)),
      );
    });
  }

  get port() {
    return new URL(this.url).port;
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }
}
