// The records that Chambers publishes by mDNS, and the rules of RFC 6762 for comparing them.
import { isDeepStrictEqual } from 'node:util';
import ipaddr from 'ipaddr.js';
import type { ResponseOutgoingPacket } from 'multicast-dns';

const WEB_SITES = '_http._tcp.local';
const TTL_SECONDS = 120;

export type DnsRecord = Exclude<ResponseOutgoingPacket['answers'][number], { type: 'OPT' }>;

/** `flush` marks the records that are this server's alone, so that caches drop an earlier owner's (§10.2). */
export function recordsOf(label: string, address: string, port: number): DnsRecord[] {
  const [host, site] = [`${label}.local`, `${label}.${WEB_SITES}`];
  const unique = { ttl: TTL_SECONDS, flush: true };
  return [
    { ...unique, name: host, type: 'A', data: address },
    // Says that there is no IPv6 address, which a resolver would otherwise wait for.
    { ...unique, name: host, type: 'NSEC', data: { nextDomain: host, rrtypes: ['A'] } },
    { ...unique, name: site, type: 'SRV', data: { priority: 0, weight: 0, port, target: host } },
    { ...unique, name: site, type: 'TXT', data: [Buffer.from('path=/')] },
    { ttl: TTL_SECONDS, name: WEB_SITES, type: 'PTR', data: site },
  ];
}

export function isSameRecord(heard: DnsRecord, own: DnsRecord): boolean {
  return (
    heard.name.toLowerCase() === own.name &&
    heard.type === own.type &&
    isDeepStrictEqual(heard.data, own.data)
  );
}

/** The records in `heard` that have the name of one in `own`, but different data. */
export function rivalsAmong(heard: DnsRecord[], own: DnsRecord[]): DnsRecord[] {
  return heard.filter(
    (record) =>
      own.some(({ name, flush }) => flush && name === record.name.toLowerCase()) &&
      !own.some((ownRecord) => isSameRecord(record, ownRecord)),
  );
}

/** Records are compared in the order of their types, so the lowest A decides, and on one machine the SRV. */
function tieBreakBytes(records: DnsRecord[]): Buffer {
  const [address = Buffer.alloc(5, 255)] = records
    .flatMap((record) => (record.type === 'A' ? [record.data] : []))
    .map((text) => Buffer.from(ipaddr.parse(text).toByteArray()))
    .sort(Buffer.compare);
  const [port = 0] = records.flatMap((record) => (record.type === 'SRV' ? [record.data.port] : []));
  return Buffer.concat([address, Buffer.of(port >> 8, port & 255)]);
}

/** Of two hosts that probe for one name at once, the one whose data sorts later keeps it (§8.2). */
export function losesTieBreak(own: DnsRecord[], proposed: DnsRecord[]): boolean {
  const theirs = proposed.filter(({ name }) =>
    own.some((mine) => mine.name === name.toLowerCase()),
  );
  return Buffer.compare(tieBreakBytes(own), tieBreakBytes(theirs)) < 0;
}
