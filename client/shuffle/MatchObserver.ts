import { isHouse } from '../../common/house.ts';
import type { SeenMatch } from '../../common/record/verify.ts';
import type { TableSnapshot } from '../../common/tableState.ts';
import { randomHex } from '../randomHex.ts';
import { stored } from '../stored.ts';

export interface Observation extends SeenMatch {
  matchId: string;
  /** When this tab first saw the seed's hash, relative to the match. */
  hashSeen: 'before' | 'during' | 'after';
}

interface Notes {
  code: string;
  /** The commitment for the next match, and the nonce that this tab has sent for it. */
  next: { seedHash: string; nonce: string | null; isAccepted: boolean; options?: object } | null;
  match: Observation | null;
}

const storedNotes = stored<Notes>('sessionStorage', 'witness');

/** What this tab saw of a match, if that was the last one at its last table. */
export function keptObservationOf(matchId: string): Observation | null {
  const match = storedNotes.read()?.match;
  return match?.matchId === matchId ? match : null;
}

/** Records what this tab is shown, across refreshes, so that the match's record can be checked against it. */
export class MatchObserver {
  private readonly notes: Notes;
  /** Whether the nonce went out on the current link. If not, another device may be the one that is ready. */
  private isSentOnThisLink = false;

  constructor(code: string) {
    const earlier = storedNotes.read();
    this.notes = earlier?.code === code ? earlier : { code, next: null, match: null };
  }

  observationOf(matchId: string): Observation | null {
    return this.notes.match?.matchId === matchId ? this.notes.match : null;
  }

  /** The nonce to get ready with. Asking twice gives the same one, as the server keeps the first. */
  pledge(): string {
    const { next } = this.notes;
    const nonce = next?.nonce ?? randomHex();
    if (next) next.nonce = nonce;
    this.isSentOnThisLink = true;
    storedNotes.write(this.notes);
    return nonce;
  }

  /** `isFirst` is true for the first state of a link, before which anything may have been missed. */
  see(state: TableSnapshot, seat: number, isFirst: boolean): void {
    const { notes } = this;
    // Most states of a real-time match bring nothing but a later tick.
    const isNoted = notes.match?.matchId === state.matchId && state.step in notes.match.events;
    if (isNoted && !isFirst && state.phase === 'playing') return;
    if (isFirst) this.isSentOnThisLink = false;
    if (state.matchId && state.matchId !== notes.match?.matchId) {
      notes.match = this.beginObservation(state, seat, isFirst);
      notes.next = null;
      this.isSentOnThisLink = false;
    }
    // The first commitment is kept. If the server swaps it, the record will not match.
    notes.next ??= { seedHash: state.nextSeedHash, nonce: null, isAccepted: false };
    const isReady = state.players[seat]?.ready === true;
    notes.next.isAccepted = isReady && (notes.next.isAccepted || this.isSentOnThisLink);
    // A change of options makes everyone unready, so these are the last options that the player
    // agreed to.
    if (state.phase !== 'playing' && !notes.next.isAccepted)
      notes.next.options = JSON.parse(state.options);
    if (notes.match) notes.match.events[state.step] ??= JSON.parse(state.events);
    storedNotes.write(notes);
  }

  hearSecret(secret: unknown): void {
    this.notes.match?.secrets.push(secret);
    storedNotes.write(this.notes);
  }

  private beginObservation(state: TableSnapshot, seat: number, isFirst: boolean): Observation {
    const { next } = this.notes;
    const houseSeats = state.players.flatMap((player, index) => (isHouse(player) ? [index] : []));
    const blank = { matchId: state.matchId, seat, houseSeats, events: {}, secrets: [] };
    if (next && (!isFirst || next.seedHash === state.seedHash)) {
      const isOwnNonce = seat >= 0 && (next.isAccepted || this.isSentOnThisLink);
      return {
        ...blank,
        seedHash: next.seedHash,
        nonce: isOwnNonce ? next.nonce : null,
        options: isFirst ? undefined : next.options,
        hashSeen: 'before',
      };
    }
    // After missed states, a different hash may only mean that other matches were played. The
    // record decides.
    const pledge = next?.nonce ? { seedHash: next.seedHash, nonce: next.nonce } : undefined;
    const hashSeen = state.phase === 'playing' ? 'during' : 'after';
    return { ...blank, seedHash: state.seedHash, nonce: null, pledge, hashSeen };
  }
}
