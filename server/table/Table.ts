import { v7 as timeOrderedId } from 'uuid';
import { countTurns, type TurnCounts } from '../../common/earlyWin.ts';
import { rulesOf } from '../../common/games/index.ts';
import { isHouse, type Strength, strengthOf } from '../../common/house.ts';
import { SIZES } from '../../common/limits.ts';
import type { MatchStart } from '../../common/record/record.ts';
import { type Reason, Refusal } from '../../common/refusals.ts';
import { firstStep, nextStep, replay, type Step, tryBeat } from '../../common/replay.ts';
import type { GameTypes, Move, Played, Result, Rules } from '../../common/rules.ts';
import type { MatchLog, Phase, Player } from '../../common/wire.ts';
import type { Services } from '../services.ts';
import type { Rating } from '../standings/glicko.ts';
import { endedInEarlyWin, partsOf, ratingChanges } from '../standings/settlement.ts';
import { stakesOf } from '../standings/stakes.ts';
import type { Change } from '../storage/changes.ts';
import type { StoredTable } from '../storage/reads.ts';
import {
  afresh,
  houseSeat,
  phaseAfter,
  playersOf,
  remotePlayersOf,
  type Seat,
  type TableRow,
  withSeat,
} from './row.ts';
import { badgeOf, checkCompany, seatFor } from './seating.ts';
import { setupOf } from './setup.ts';

export interface Match extends MatchStart {
  step: Step;
  /** The events of its latest steps. */
  log: MatchLog['steps'];
  turns: TurnCounts;
  /** By seat, as they stood at the start; null for an unrated match. */
  ratings: Rating[] | null;
  /** Its moves so far, if it is stored only at its end. */
  unstored?: Played[];
}

function logEntryOf({ number, events }: Step): MatchLog['steps'][number] {
  return { step: number, events };
}

function restore({ match }: StoredTable): Match | null {
  if (!match) return null;
  const rules = rulesOf(match.start);
  const steps = replay(rules, match.start, match.moves);
  const turns = match.moves.reduce<TurnCounts>(
    (counts, move, at) => countTurns(counts, rules, steps.slice(at, at + 2) as [Step, Step], move),
    {},
  );
  return {
    ...match.start,
    ratings: match.ratings,
    step: steps.at(-1) as Step,
    turns,
    log: steps.slice(-SIZES.matchLogSteps).map(logEntryOf),
  };
}

/**
 * A table's seats and its match. Each change is stored first and takes effect only then, so
 * callers must make one at a time. It knows nothing of sockets or timers.
 */
export class Table {
  row: TableRow;
  match: Match | null;

  constructor(
    readonly rules: Rules,
    stored: StoredTable,
    private readonly services: Services,
  ) {
    this.row = stored.row;
    this.match = restore(stored);
  }

  get result(): Result | null {
    return this.match && this.rules.result(this.match.step.state);
  }

  get phase(): Phase {
    if (!this.match) return 'waiting';
    return this.result ? phaseAfter(this.row, this.match.players) : 'playing';
  }

  get players(): Player[] {
    return playersOf(this.row);
  }

  get remotePlayers(): Player[] {
    return remotePlayersOf(this.row);
  }

  get isFull(): boolean {
    return !this.row.seats.includes(null);
  }

  get hasFreeSeat(): boolean {
    return !this.isFull && !this.row.terms.quick && this.phase !== 'playing';
  }

  /** By seat, what the match that has just ended did to the ratings. */
  get ratingChanges(): number[] {
    return this.match && this.result ? ratingChanges(this.match, this.result) : [];
  }

  get isEarlyWin(): boolean {
    return this.match !== null && endedInEarlyWin(this.match);
  }

  /** A quick match that has not started yet. */
  get isGathering(): boolean {
    return this.row.terms.quick && !this.match;
  }

  get isAllReady(): boolean {
    return this.row.seats.every((seat) => seat !== null && seat.nonce !== null);
  }

  /** -1 for someone who has no seat. */
  seatOf(playerId: string): number {
    return this.row.seats.findIndex((seat) => seat?.player.id === playerId);
  }

  async sit(player: Player): Promise<void> {
    if (!this.hasFreeSeat) throw new Refusal('table_full');
    const { storage } = this.services;
    const seat = await seatFor(this.row.game, player, storage);
    await checkCompany(this.row, seat, storage);
    await this.setSeat(this.row.seats.indexOf(null), seat);
  }

  async stand(seat: number): Promise<void> {
    await this.setSeat(seat, null);
  }

  /** Frees a player's seat if they have one, and keeps them from coming back. */
  async remove(playerId: string): Promise<void> {
    const seat = this.seatOf(playerId);
    const row = seat < 0 ? this.row : withSeat(this.row, seat, null);
    const removedIds = [...row.terms.removedIds, playerId].slice(-SIZES.removedPerTable);
    await this.setRow({ ...row, terms: { ...row.terms, removedIds } });
  }

  /** Whoever was ready has agreed to another clock, and is asked again. */
  async setClock(clockFactor: number): Promise<void> {
    if (clockFactor === this.row.terms.clockFactor) return;
    if (!this.rules.withLongerClock) throw new Refusal('no_clock');
    const seats = this.row.seats.map((seat) => seat && afresh(seat));
    await this.setRow({ ...this.row, seats, terms: { ...this.row.terms, clockFactor } });
  }

  async setStrength(strength: Strength): Promise<void> {
    const seats = this.row.seats.map((seat, index) =>
      seat && isHouse(seat.player) ? houseSeat(this.rules, index, strength) : seat,
    );
    await this.setRow({ ...this.row, seats });
  }

  /** Seats the house wherever nobody sits, by default as strong as it already is here. */
  async fillSeats(wanted?: Strength): Promise<void> {
    const strength = wanted ?? strengthOf(this.players.find(isHouse) ?? { id: '' });
    const seats = this.row.seats.map((seat, at) => seat ?? houseSeat(this.rules, at, strength));
    await this.setRow({ ...this.row, seats });
  }

  async ready(seat: number, nonce: string): Promise<void> {
    if (this.phase === 'playing') throw new Refusal('already_playing');
    const sitting = this.row.seats[seat];
    // The first nonce stands, so that a repeated request changes nothing.
    if (sitting?.nonce !== null) return;
    const badge = await badgeOf(this.row.game, sitting.player, this.services.storage);
    await this.setSeat(seat, { ...sitting, nonce, badge });
  }

  async unready(seat: number): Promise<void> {
    if (this.phase === 'playing') throw new Refusal('already_playing');
    const sitting = this.row.seats[seat];
    if (sitting && sitting.nonce !== null) await this.setSeat(seat, { ...sitting, nonce: null });
  }

  /** Shows a player's present name and avatar on their seat, if they have one. */
  async updatePlayer(player: Player): Promise<void> {
    const index = this.seatOf(player.id);
    const seat = this.row.seats[index];
    if (seat) await this.setSeat(index, { ...seat, player });
  }

  async start(): Promise<void> {
    const { rules, players, services } = this;
    const { shown, ratings, isFull } = await stakesOf(this.row, services);
    const match: MatchStart = {
      // Running matches then share a few pages of each index, however many lie before them.
      id: timeOrderedId(),
      game: this.row.game,
      rulesVersion: rules.version,
      players: players.map(({ id, name, bot }) => ({ id, name, bot })),
      setup: await setupOf(this.row, services.storage, isFull),
      seed: this.row.nextSeed,
      nonces: this.row.seats.map((seat) => seat?.nonce ?? ''),
      startedAt: services.clock.date(),
    };
    const step = firstStep(rules, match);
    const seats = this.row.seats.map(
      (seat, at) => seat && afresh({ ...seat, rating: shown[at] ?? 0 }),
    );
    const row = { ...this.row, seats, nextSeed: services.newSeed() };
    const unstored = rules.isStoredAtEnd ? [] : undefined;
    if (!unstored) await this.store({ type: 'start', code: row.code, row, match, ratings });
    this.row = row;
    this.match = { ...match, step, turns: {}, log: [logEntryOf(step)], ratings, unstored };
  }

  async play(move: Move<GameTypes>): Promise<void> {
    const { match, rules } = this;
    if (!match) throw new Refusal('not_playing');
    const tick = rules.realTime?.tickOf(match.step.state);
    const played: Played = tick === undefined ? move : { type: 'beat', tick, moves: [move] };
    await this.take(match, nextStep(rules, match.step, played), played);
  }

  /** Runs a real-time match on. Resolves with each move's refusal, if it has one. */
  async beat(ticks: number, moves: Move<GameTypes>[]): Promise<(Reason | null)[]> {
    const { match } = this;
    if (!match) throw new Refusal('not_playing');
    const { step, beat, refusals } = tryBeat(this.rules, match.step, ticks, moves);
    if (beat) await this.take(match, step, beat);
    else match.step = step;
    return refusals;
  }

  /** Deletes the table. Its matches stay, and one that is still running ends without a winner. */
  async close(): Promise<void> {
    if (this.phase === 'playing') await this.play({ type: 'abandon' });
    await this.store({ type: 'close', code: this.row.code });
  }

  /** Takes on whatever storage holds. */
  async reload(): Promise<void> {
    const stored = await this.services.storage.reload(this.row.code);
    if (!stored) throw new Refusal('table_moved');
    this.row = stored.row;
    this.match = restore(stored);
  }

  /** The step is worked out first, so that a last move and its result are one commit. */
  private async take(match: Match, step: Step, move: Played): Promise<void> {
    const { row } = this;
    const { code } = row;
    const { id: matchId, ratings, unstored } = match;
    const result = this.rules.result(step.state);
    const turns = countTurns(match.turns, this.rules, [match.step, step], move);
    const end = result && {
      result,
      endedAt: this.services.clock.date(),
      parts: partsOf({ ...match, step, turns }, result, row.visibility),
    };
    if (!unstored) await this.store({ type: 'move', code, matchId, step: step.number, move, end });
    else if (!end) unstored.push(move);
    else
      await this.store({
        type: 'match',
        code,
        row,
        match,
        ratings,
        moves: [...unstored, move],
        end,
      });
    match.step = step;
    if (match.log.push(logEntryOf(step)) > SIZES.matchLogSteps) match.log.shift();
    match.turns = turns;
  }

  private async setSeat(index: number, seat: Seat | null): Promise<void> {
    await this.setRow(withSeat(this.row, index, seat));
  }

  private async setRow(row: TableRow): Promise<void> {
    const hasSamePlayers = row.seats.every(
      (seat, index) => seat?.player === this.row.seats[index]?.player,
    );
    await this.store({ type: hasSamePlayers ? 'row' : 'seats', code: row.code, row });
    this.row = row;
  }

  private async store(change: Change): Promise<void> {
    if (!(await this.services.storage.write(change))) throw new Refusal('table_moved');
  }
}
