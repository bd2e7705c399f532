import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

function isOpen(port) {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1');
    socket.on('error', () => resolve(false));
    socket.on('connect', () => resolve(Boolean(socket.destroy())));
  });
}

/** A server program on a loopback port, which can be stopped and started again. */
export class Program {
  output = '';

  constructor(port, file, args, options = {}) {
    Object.assign(this, { port, file, args, options });
  }

  async start() {
    this.child = spawn(this.file, this.args, this.options);
    this.exited = once(this.child, 'exit');
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (text) => {
        this.output += text;
      });
    }
    while (!(await isOpen(this.port))) {
      if (this.child.exitCode !== null) throw new Error(this.output);
      await sleep(20);
    }
    return this;
  }

  async stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    await this.exited;
  }
}
