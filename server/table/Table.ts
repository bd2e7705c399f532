import { randomUUID } from 'node:crypto';
import { Refusal } from '../../common/refusals.ts';
import { firstStep, nextStep, type Step } from '../../common/replay.ts';
import type { GameTypes, Move, Result, Rules } from '../../common/rules.ts';
import { isHouse, type Phase, type Player, type Visibility } from '../../common/wire.ts';

export interface Seat {
  player: Player;
  /** Null until the player is ready; the house always is. */
  nonce: string | null;
}

export interface TableRow {
  code: string;
  game: string;
  visibility: Visibility;
  hostId: string;
  seats: (Seat | null)[];
  /** The seed of the match that `ready` would start. */
  nextSeed: string;
}

export interface Match<G extends GameTypes> {
  id: string;
  players: Player[];
  seed: string;
  step: Step<G>;
}

export function freshSeat(player: Player): Seat {
  return { player, nonce: isHouse(player) ? '' : null };
}

/** A table's seats and its match. It knows nothing of sockets or timers. */
export class Table<G extends GameTypes = GameTypes> {
  match: Match<G> | null = null;

  constructor(
    readonly rules: Rules<G>,
    public row: TableRow,
  ) {}

  get result(): Result | null {
    return this.match && this.rules.result(this.match.step.state);
  }

  /** A finished match stays on show until someone new sits down. */
  get phase(): Phase {
    const { match } = this;
    if (!match) return 'waiting';
    if (!this.result) return 'playing';
    const hasNewcomer = this.row.seats.some(
      (seat, index) => seat && seat.player.id !== match.players[index]?.id,
    );
    return hasNewcomer ? 'waiting' : 'over';
  }

  get players(): Player[] {
    return this.row.seats.flatMap((seat) => (seat ? [seat.player] : []));
  }

  /** The seated players other than the house. */
  get visitors(): Player[] {
    return this.players.filter((player) => !isHouse(player));
  }

  get isFull(): boolean {
    return !this.row.seats.includes(null);
  }

  get isAllReady(): boolean {
    return this.row.seats.every((seat) => seat !== null && seat.nonce !== null);
  }

  /** -1 for someone who has no seat. */
  seatOf(playerId: string): number {
    return this.row.seats.findIndex((seat) => seat?.player.id === playerId);
  }

  sit(player: Player): void {
    if (this.isFull) throw new Refusal('table_full');
    this.setSeat(this.row.seats.indexOf(null), freshSeat(player));
  }

  stand(seat: number): void {
    this.setSeat(seat, null);
  }

  ready(seat: number, nonce: string): void {
    if (this.phase === 'playing') throw new Refusal('already_playing');
    const sitting = this.row.seats[seat];
    // The first nonce stands, so that a repeated request changes nothing.
    if (sitting?.nonce === null) this.setSeat(seat, { player: sitting.player, nonce });
  }

  start(followingSeed: string): void {
    const { players } = this;
    const seed = this.row.nextSeed;
    const nonces = this.row.seats.map((seat) => seat?.nonce ?? '');
    const step = firstStep(this.rules, { setup: this.rules.setup, seed, nonces });
    this.row = { ...this.row, seats: players.map(freshSeat), nextSeed: followingSeed };
    this.match = { id: randomUUID(), players, seed, step };
  }

  play(move: Move<G>): void {
    const { match } = this;
    if (!match) throw new Refusal('not_playing');
    this.match = { ...match, step: nextStep(this.rules, match.step, move) };
  }

  private setSeat(index: number, seat: Seat | null): void {
    const seats = this.row.seats.with(index, seat);
    const visitorIds = seats.flatMap((at) => (at && !isHouse(at.player) ? [at.player.id] : []));
    const hostId = visitorIds.includes(this.row.hostId) ? this.row.hostId : (visitorIds[0] ?? '');
    this.row = { ...this.row, seats, hostId };
  }
}
