// Loaded into a server with --import. After SIGUSR2, the server is killed as it next tries to send
// something to a client: it has then committed a change, and told nobody.
import { Socket } from 'node:net';

const PING_BYTES = 2;

process.on('SIGUSR2', () => {
  const { write } = Socket.prototype;
  Socket.prototype.write = function (data, ...rest) {
    if (this.server && data.length > PING_BYTES) process.kill(process.pid, 'SIGKILL');
    return write.call(this, data, ...rest);
  };
  console.log('Dying before the next reply');
});
