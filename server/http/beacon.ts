// Answers for `chambers.local` on the LAN, and lists the server for those who browse for web sites.
import { setTimeout as sleep } from 'node:timers/promises';
import multicastDns, { type MulticastDNS, type ResponseOutgoingPacket } from 'multicast-dns';
import type { Logger } from 'pino';
import { type Addresses, isNeighbour } from './addresses.ts';

const WEB_SITES = '_http._tcp.local';
const MDNS_PORT = 5353;
const TTL_SECONDS = 120;
const PROBES = { count: 3, gapMs: 250 };
const MOST_NAMESAKES = 9;

type Records = ResponseOutgoingPacket['answers'];

export interface Beacon {
  url: string;
  stop(): Promise<unknown>;
}

/** One network that the server can be reached on, which is told only its own address. */
interface Network {
  address: string;
  mdns: MulticastDNS;
}

function recordsOf(label: string, address: string, port: number, ttl: number): Records {
  const [host, site] = [`${label}.local`, `${label}.${WEB_SITES}`];
  return [
    { name: host, type: 'A', ttl, data: address },
    // Says that there is no IPv6 address, which a resolver would otherwise wait for.
    { name: host, type: 'NSEC', ttl, data: { nextDomain: host, rrtypes: ['A'] } },
    { name: WEB_SITES, type: 'PTR', ttl, data: site },
    { name: site, type: 'SRV', ttl, data: { target: host, port } },
    { name: site, type: 'TXT', ttl, data: 'path=/' },
  ];
}

async function isTaken(host: string, networks: Network[]): Promise<boolean> {
  let hasAnswer = false;
  const listen = ({ answers = [] }: { answers?: Records }): void => {
    hasAnswer ||= answers.some(({ name }) => name.toLowerCase() === host);
  };
  for (const { mdns } of networks) mdns.on('response', listen);
  for (let probe = 0; probe < PROBES.count && !hasAnswer; probe++) {
    for (const { mdns } of networks) mdns.query(host, 'A');
    await sleep(PROBES.gapMs);
  }
  for (const { mdns } of networks) mdns.off('response', listen);
  return hasAnswer;
}

async function freeLabel(networks: Network[]): Promise<string | null> {
  for (let number = 1; number <= MOST_NAMESAKES; number++) {
    const label = number === 1 ? 'chambers' : `chambers-${number}`;
    if (!(await isTaken(`${label}.local`, networks))) return label;
  }
  return null;
}

function answerQueries({ address, mdns }: Network, records: Records): void {
  mdns.on('query', ({ id, questions = [] }, asker) => {
    if (!isNeighbour(address, asker.address)) return;
    const answers = records.filter((record) =>
      questions.some(
        ({ name, type }) =>
          name.toLowerCase() === record.name &&
          [record.type === 'NSEC' ? 'AAAA' : record.type, 'ANY'].includes(type),
      ),
    );
    if (answers.length === 0) return;
    const additionals = records.filter((record) => !answers.includes(record));
    // A plain resolver, such as older Android's, asks from another port and listens only there.
    if (asker.port === MDNS_PORT) mdns.respond({ answers, additionals });
    else mdns.respond({ id, questions, answers } as ResponseOutgoingPacket, asker);
  });
}

/** Null if there is no network to announce on, or no free name. The server runs without it then. */
export async function announce({ lan }: Addresses, log: Logger): Promise<Beacon | null> {
  const networks = lan
    .filter((url) => !url.includes('['))
    .map((url): Network => {
      const address = new URL(url).hostname;
      const mdns = multicastDns({ interface: address, bind: '0.0.0.0' });
      mdns.on('error', (error) => log.warn({ err: error, address }, 'mDNS failed'));
      return { address, mdns };
    });
  const label = networks.length > 0 && (await freeLabel(networks));
  if (!label) {
    log.warn('--announce has no effect: the server is on no LAN, or every name is taken');
    for (const { mdns } of networks) mdns.destroy();
    return null;
  }
  const port = Number(new URL(lan[0] as string).port || 80);
  for (const network of networks) {
    const records = recordsOf(label, network.address, port, TTL_SECONDS);
    answerQueries(network, records);
    network.mdns.respond(records);
  }
  const sayGoodbye = ({ address, mdns }: Network): Promise<void> =>
    new Promise((done) =>
      mdns.respond(recordsOf(label, address, port, 0), () => mdns.destroy(done)),
    );
  return {
    url: `http://${label}.local${port === 80 ? '' : `:${port}`}`,
    stop: () => Promise.all(networks.map(sayGoodbye)),
  };
}
