import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Forwards a loopback port, until it is cut. */
export class TcpProxy {
  sockets = new Set();
  isCut = false;

  async forwardTo(port) {
    this.server = createServer((near) => {
      if (this.isCut) return near.destroy();
      const far = connect(port, '127.0.0.1');
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.sockets.add(from.setNoDelay());
        from.on('error', () => {}).on('close', () => to.destroy());
        from.pipe(to);
      }
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    return this;
  }

  /** The links that are open now carry nothing more, yet stay open. New ones work. */
  silence() {
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  cut() {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy();
  }
}
