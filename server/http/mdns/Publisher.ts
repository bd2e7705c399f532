// Written on `multicast-dns`, which only carries packets. The full responder on npm, `@homebridge/ciao`,
// answers senders beyond the LAN, and renames to `chambers-(2).local`, which is no valid host name.
import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Addresses } from '../addresses.ts';
import { Responder } from './Responder.ts';
import { type DnsRecord, losesTieBreak, recordsOf, rivalsAmong } from './records.ts';

const PROBES = { count: 3, gapMs: 250, afterLostTieMs: 1000 };
const ANNOUNCEMENT_GAP_MS = 1000;
/** RFC 6762 asks for a slower pace after 15 conflicts, so this gives up before then. */
const MOST_CONFLICTS = 14;

/** Claims `chambers.local` by mDNS, or the next free name, and keeps it. Sections are those of RFC 6762. */
export class MdnsPublisher {
  private readonly responders: Responder[];
  private readonly port: number;
  private number = 1;
  private state: 'probing' | 'published' | 'stopped' = 'probing';
  private conflict: 'taken' | 'lostTie' | null = null;

  constructor(
    { local, lan }: Addresses,
    private readonly log: Logger,
  ) {
    const hosts = lan.map((url) => new URL(url).hostname);
    this.port = Number(new URL(local).port || 80);
    this.responders = Object.values(networkInterfaces())
      .flatMap((addresses = []) => addresses)
      .flatMap(({ address, cidr }) =>
        cidr && hosts.includes(address) ? [new Responder(cidr)] : [],
      );
    for (const responder of this.responders) {
      responder.on('response', (records) => this.onResponse(records));
      responder.on('probe', (records) => this.onProbe(responder, records));
      responder.on('error', (error) =>
        log.warn({ err: error, address: responder.address }, 'mDNS failed'),
      );
    }
  }

  /** Resolves with the `.local` address, or with undefined if there is no network or no free name. */
  async publish(): Promise<string | undefined> {
    this.state = 'probing';
    for (const responder of this.responders) responder.records = [];
    const isWon = this.responders.length > 0 && (await this.findFreeName());
    if (this.state !== 'probing') return undefined;
    if (!isWon) {
      this.log.warn('--announce has no effect: the server is on no LAN, or every name is taken');
      await this.stop();
      return undefined;
    }
    this.state = 'published';
    for (const responder of this.responders) {
      responder.records = this.recordsFor(responder);
      // Announce twice, since a multicast may be lost (§8.3).
      responder.announce();
      setTimeout(() => responder.announce(), ANNOUNCEMENT_GAP_MS);
    }
    return `http://${this.label}.local${this.port === 80 ? '' : `:${this.port}`}`;
  }

  async stop(): Promise<void> {
    this.state = 'stopped';
    await Promise.all(this.responders.map((responder) => responder.close()));
  }

  private get label(): string {
    return this.number === 1 ? 'chambers' : `chambers-${this.number}`;
  }

  private recordsFor({ address }: Responder): DnsRecord[] {
    return recordsOf(this.label, address, this.port);
  }

  private async findFreeName(): Promise<boolean> {
    // A random delay keeps machines that start together from probing at the same time (§8.1).
    await sleep(randomInt(PROBES.gapMs));
    for (let conflicts = 0; conflicts <= MOST_CONFLICTS; conflicts++) {
      this.conflict = null;
      for (let probe = 0; probe < PROBES.count && !this.conflict; probe++) {
        for (const responder of this.responders) responder.probe(this.recordsFor(responder));
        await sleep(PROBES.gapMs);
      }
      if (!this.conflict) return true;
      if (this.conflict === 'lostTie') await sleep(PROBES.afterLostTieMs);
      if (this.conflict === 'taken') this.number += 1;
    }
    return false;
  }

  /** Finds conflicting records. A machine with two links to one network hears its own, which are ignored. */
  private rivalsAmong(heard: DnsRecord[]): DnsRecord[] {
    return rivalsAmong(
      heard,
      this.responders.flatMap((responder) => this.recordsFor(responder)),
    );
  }

  private onProbe(responder: Responder, proposed: DnsRecord[]): void {
    if (this.state !== 'probing' || this.rivalsAmong(proposed).length === 0) return;
    if (losesTieBreak(this.recordsFor(responder), proposed)) this.conflict ??= 'lostTie';
  }

  private onResponse(records: DnsRecord[]): void {
    // A record with a TTL of 0 withdraws a name, so it is no conflict.
    const rivals = this.rivalsAmong(records.filter(({ ttl }) => ttl !== 0));
    if (this.state === 'probing' && rivals.length > 0) this.conflict = 'taken';
    // Two networks have been joined, each with an owner of the name (§9).
    if (this.state === 'published' && rivals.some(({ type }) => type === 'A' || type === 'SRV')) {
      void this.publish().then((url) => {
        if (url)
          this.log.warn({ url }, 'Another machine used the mDNS name, so it was chosen anew');
      });
    }
  }
}
