// Asks for a name by mDNS as a plain resolver would, and prints the address and its server's health.
import multicastDns from 'multicast-dns';

const [name, ownAddress, port] = process.argv.slice(2);
const mdns = multicastDns({ interface: ownAddress, bind: '0.0.0.0', port: Number(port) });
const ask = () => mdns.query({ questions: [{ name, type: 'A' }] }, { port: 5353 });
setInterval(ask, 100);
setTimeout(() => process.exit(), 2000);

mdns.once('response', async ({ answers }) => {
  const address = answers.find((answer) => answer.type === 'A').data;
  console.log(address, (await fetch(`http://${address}:2567/healthz`)).status);
  process.exit();
});
