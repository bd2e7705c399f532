import { randomInt } from 'node:crypto';
import type { RemoteInfo } from 'node:dgram';
import { EventEmitter } from 'node:events';
import ipaddr from 'ipaddr.js';
import multicastDns, {
  type MulticastDNS,
  type QueryPacket,
  type ResponseOutgoingPacket,
} from 'multicast-dns';
import { type DnsRecord, isSameRecord } from './records.ts';

const MDNS_PORT = 5353;
const LEGACY_TTL_SECONDS = 10;
/** The least time between two multicasts of a record (§6). */
const REPEAT_MS = { usual: 1000, againstProbe: 250 };

interface Events {
  /** Another host has answered with these records. */
  response: [DnsRecord[]];
  /** Another host proposes to use these records. */
  probe: [DnsRecord[]];
  error: [Error];
}

/**
 * The mDNS responder for one network, which announces only its address there. Sections are those of
 * RFC 6762.
 */
export class Responder extends EventEmitter<Events> {
  readonly address: string;
  /** The records that answer queries. Empty until probing has confirmed that the name is free. */
  records: DnsRecord[] = [];
  private readonly mdns: MulticastDNS;
  private readonly sentAt = new WeakMap<DnsRecord, number>();

  /** `cidr` is this machine's address with its subnet, such as `192.168.0.4/24`. */
  constructor(cidr: string) {
    super();
    const subnet = ipaddr.IPv4.parseCIDR(cidr);
    // Only local senders are answered: a packet with a forged source would send traffic to a third
    // party (§11).
    const isOnLink = ({ address }: RemoteInfo): boolean => ipaddr.IPv4.parse(address).match(subnet);
    this.address = subnet[0].toString();
    this.mdns = multicastDns({ interface: this.address, bind: '0.0.0.0' });
    this.mdns.on('error', (error) => this.emit('error', error));
    this.mdns.on('response', ({ answers, additionals }, sender) => {
      if (isOnLink(sender) && sender.port === MDNS_PORT)
        this.emit('response', [...answers, ...additionals] as DnsRecord[]);
    });
    this.mdns.on('query', (query, asker) => {
      if (!isOnLink(asker)) return;
      if (query.authorities.length > 0) this.emit('probe', query.authorities as DnsRecord[]);
      this.answer(query, asker);
    });
  }

  /** Asks who has these records' names, and says what this host would publish (§8.1). */
  probe(records: DnsRecord[]): void {
    const proposed = records.filter(({ flush, type }) => flush && type !== 'NSEC');
    const names = new Set(proposed.map(({ name }) => name));
    this.mdns.query({
      // The package's types lack `ANY`.
      questions: [...names].map((name) => ({ name, type: 'ANY' as never })),
      authorities: proposed.map((record) => ({ ...record, flush: false })),
    });
  }

  announce(): void {
    this.multicast(this.records, 0);
  }

  /** Says goodbye, so that caches drop the records at once (§10.1). */
  close(): Promise<void> {
    const answers = this.records.map((record) => ({ ...record, ttl: 0 }));
    this.records = [];
    return new Promise((resolve) => {
      if (answers.length === 0) this.mdns.destroy(resolve);
      else this.mdns.respond(answers, () => this.mdns.destroy(resolve));
    });
  }

  private answer({ id, questions, answers, authorities }: QueryPacket, asker: RemoteInfo): void {
    const isAsked = (record: DnsRecord): boolean =>
      questions.some(
        ({ name, type }) =>
          name.toLowerCase() === record.name &&
          [record.type === 'NSEC' ? 'AAAA' : record.type, 'ANY'].includes(type),
      );
    // A query lists the answers that its sender has cached, and those are not sent again (§7.1).
    const isKnown = (record: DnsRecord): boolean =>
      (answers as DnsRecord[]).some(
        (known) => isSameRecord(known, record) && 2 * (known.ttl ?? 0) >= (record.ttl ?? 0),
      );
    const wanted = this.records.filter((record) => isAsked(record) && !isKnown(record));
    if (wanted.length === 0) return;

    if (asker.port !== MDNS_PORT) {
      // A plain resolver, such as older Android's, listens only on the port that it asked from (§6.7).
      const plain = wanted.map((record) => ({ ...record, flush: false, ttl: LEGACY_TTL_SECONDS }));
      const asked = questions.filter(({ name }) =>
        plain.some((one) => one.name === name.toLowerCase()),
      );
      this.mdns.respond({ id, questions: asked, answers: plain } as ResponseOutgoingPacket, asker);
    } else if (wanted.every(({ flush }) => flush)) {
      this.multicast(wanted, authorities.length > 0 ? REPEAT_MS.againstProbe : REPEAT_MS.usual);
    } else {
      // Every web server on the network answers this question, so each waits a random time (§6).
      setTimeout(() => this.multicast(wanted, REPEAT_MS.usual), randomInt(20, 120));
    }
  }

  private multicast(records: DnsRecord[], repeatMs: number): void {
    const now = performance.now();
    const isDue = (record: DnsRecord): boolean =>
      now - (this.sentAt.get(record) ?? -repeatMs) >= repeatMs;
    const answers = this.records.filter((record) => records.includes(record) && isDue(record));
    if (answers.length === 0) return;
    for (const record of answers) this.sentAt.set(record, now);
    const additionals = this.records.filter((record) => record.flush && !answers.includes(record));
    this.mdns.respond({ answers, additionals });
  }
}
