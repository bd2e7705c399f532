// Another machine's mDNS: prints each packet that it hears, and sends each that it reads, as lines of JSON.
import { createInterface } from 'node:readline';
import multicastDns from 'multicast-dns';

const mdns = multicastDns({ interface: process.argv[2], bind: '0.0.0.0', loopback: false });
mdns.on('ready', () => console.log('{}'));
mdns.on('packet', (packet) => console.log(JSON.stringify(packet)));
for await (const line of createInterface(process.stdin)) {
  const packet = JSON.parse(line);
  if (packet.questions) mdns.query(packet);
  else mdns.respond(packet);
}
