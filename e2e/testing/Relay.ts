import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

const PREFIX = '/games';

/** A proxy on loopback that serves the site under a prefix, and whose network a test can break. */
export class Relay {
  isDown = false;
  /** What it does with a WebSocket upgrade: `pass` it, `strip` its headers, or `refuse` it. */
  upgrades = 'pass';
  links = new Set();

  constructor(port, hostName) {
    this.hostName = hostName;
    const target = { host: '127.0.0.1', port };
    this.server = createServer((incoming, outgoing) => {
      if (this.isDown || !incoming.url.startsWith(`${PREFIX}/`))
        return outgoing.writeHead(502).end();
      const { method, headers } = incoming;
      const forwarded = request({
        ...target,
        method,
        headers,
        path: incoming.url.slice(PREFIX.length),
      });
      forwarded.on('response', (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      );
      forwarded.on('error', () => outgoing.destroy());
      incoming.pipe(forwarded);
    });
    this.server.on('upgrade', ({ url, headers }, near) => {
      if (this.isDown || this.upgrades === 'refuse' || !url.startsWith(`${PREFIX}/`))
        return near.destroy();
      if (this.upgrades === 'strip') Object.assign(headers, { connection: 'close', upgrade: '' });
      const far = connect(target);
      const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      far.write(`GET ${url.slice(PREFIX.length)} HTTP/1.1\r\n${head.join('')}\r\n`);
      for (const socket of [near, far]) socket.on('error', () => {});
      near.pipe(far).pipe(near);
      this.links.add({ near, far });
    });
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.lanUrl = `http://${this.hostName}:${this.server.address().port}${PREFIX}/`;
    return this;
  }

  /** The open sockets carry nothing more, and neither end is told. */
  leaveHalfOpen() {
    for (const { near, far } of this.links) {
      near.unpipe(far);
      far.unpipe(near);
    }
  }

  /** The sockets end, and nothing gets through until `isDown` is false again. */
  cut() {
    this.isDown = true;
    for (const { near, far } of this.links) {
      near.destroy();
      far.destroy();
    }
  }

  stop() {
    this.cut();
    this.server.close().closeAllConnections();
  }
}
