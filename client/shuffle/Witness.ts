import type { Sighting } from '../../common/record/verify.ts';
import type { TableSnapshot } from '../../common/wire.ts';
import { randomHex } from '../randomHex.ts';
import { stored } from '../stored.ts';

export interface Testimony extends Sighting {
  matchId: string;
  /** When this tab first saw the seed's hash, relative to the match. */
  hashSeen: 'before' | 'during' | 'after';
}

interface Notes {
  code: string;
  /** The commitment for the next match, and the nonce that this tab has sent for it. */
  next: { seedHash: string; nonce: string | null } | null;
  match: Testimony | null;
}

const notebook = stored<Notes>('sessionStorage', 'witness');

/** Notes what this tab is shown, across refreshes, to hold a match's record against it later. */
export class Witness {
  private readonly notes: Notes;

  constructor(code: string) {
    const earlier = notebook.read();
    this.notes = earlier?.code === code ? earlier : { code, next: null, match: null };
  }

  testimonyOn(matchId: string): Testimony | null {
    return this.notes.match?.matchId === matchId ? this.notes.match : null;
  }

  /** The nonce to get ready with. Asking twice gives the same one, as the server keeps the first. */
  pledge(): string {
    const { next } = this.notes;
    const nonce = next?.nonce ?? randomHex();
    if (next) next.nonce = nonce;
    notebook.write(this.notes);
    return nonce;
  }

  /** Another tab may get ready with a nonce of its own, and play matches that this one never sees. */
  lookAway(): void {
    this.notes.next = null;
    notebook.write(this.notes);
  }

  /** `isFirst` is true for the first state of a link, before which anything may have been missed. */
  see(state: TableSnapshot, seat: number, isFirst: boolean): void {
    const { notes } = this;
    if (state.matchId && state.matchId !== notes.match?.matchId) {
      notes.match = this.beginTestimony(state, seat, isFirst);
      notes.next = null;
    }
    // The first commitment stands. If the server swaps it, the record will not match.
    notes.next ??= { seedHash: state.nextSeedHash, nonce: null };
    if (notes.match) notes.match.events[state.step] ??= JSON.parse(state.events);
    notebook.write(notes);
  }

  hearSecret(secret: unknown): void {
    this.notes.match?.secrets.push(secret);
    notebook.write(this.notes);
  }

  private beginTestimony(state: TableSnapshot, seat: number, isFirst: boolean): Testimony {
    const { next } = this.notes;
    const blank = { matchId: state.matchId, seat, events: {}, secrets: [] };
    // After a gap, another hash may only mean that whole matches were played meanwhile.
    if (next && (!isFirst || next.seedHash === state.seedHash)) {
      return {
        ...blank,
        seedHash: next.seedHash,
        nonce: seat < 0 ? null : next.nonce,
        hashSeen: 'before',
      };
    }
    const hashSeen = state.phase === 'playing' ? 'during' : 'after';
    return { ...blank, seedHash: state.seedHash, nonce: null, hashSeen };
  }
}
