import { isDeepStrictEqual } from 'node:util';
import { type Reason, Refusal } from '../../common/refusals.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import { CLOSE_CODES, type LeaveRequest, type Phase, type Player } from '../../common/wire.ts';
import { Queue } from '../Queues.ts';
import type { Services } from '../services.ts';
import { Connections } from './Connections.ts';
import { type Deadline, Deadlines } from './Deadlines.ts';
import { House } from './House.ts';
import { Metronome } from './Metronome.ts';
import { placesToKeep } from './noShows.ts';
import type { ServedGame } from './ServedGame.ts';
import type { Table } from './Table.ts';
import { type DueAction, isDeserted, isEveryoneSet, waitsOf } from './waits.ts';

const STORAGE_RETRY_MS = 500;

export type Stage = Phase | 'gathering';

/** How much may have changed: only the match's step, or anything at the table. */
export type Extent = 'step' | 'table';

interface Audience {
  /** Shows everyone the table as it is now. */
  publish(extent: Extent): void;
  close(code: number): void;
}

/** Runs a table: it makes the changes that players and deadlines ask for, one at a time. */
export class Dealer {
  readonly connections = new Connections();
  readonly deadlines: Deadlines<DueAction>;
  readonly queue = new Queue();
  readonly house: House;
  isStopped = false;
  /** Only for a real-time game. */
  private readonly metronome: Metronome | undefined;
  /** Failed writes and retries since storage last worked for this table. */
  private storageFailures = 0;
  private outagesSeen = 0;

  constructor(
    readonly table: Table,
    game: ServedGame,
    private readonly services: Services,
    private readonly audience: Audience,
  ) {
    this.deadlines = new Deadlines(services.clock, (key) => this.onDue(key));
    this.house = new House(table, game);
    const { realTime } = table.rules;
    this.metronome =
      realTime &&
      new Metronome(services.clock, realTime.idleBeatMs, (...beat) => this.beat(...beat));
  }

  get isStalled(): boolean {
    return this.storageFailures > 0;
  }

  get spectators(): number {
    const { table, connections } = this;
    return connections.size - table.players.filter(({ id }) => connections.has(id)).length;
  }

  ready(playerId: string, nonce: string): Promise<void> {
    return this.change(() => this.table.ready(this.seatOf(playerId), nonce));
  }

  unready(playerId: string): Promise<void> {
    return this.change(() => this.table.unready(this.seatOf(playerId)));
  }

  /** A player has changed their name or avatar, or has signed up. */
  async updatePlayer(player: Player): Promise<void> {
    const { table, connections } = this;
    connections.updatePlayer(player);
    const seated = table.row.seats[table.seatOf(player.id)]?.player;
    if (!seated || isDeepStrictEqual(seated, player)) return;
    await this.change(() => table.updatePlayer(player)).catch((error) => this.report(error));
  }

  /** By seat, the time until its player forfeits or loses it; 0 where no such countdown runs. */
  get seatWaitsMs(): number[] {
    return this.table.row.seats.map((_, seat) =>
      this.deadlines.leftUntil(
        (action, isPaused) =>
          !isPaused && (action.type === 'unseat' || action.type === 'drop') && action.seat === seat,
      ),
    );
  }

  async play(playerId: string, move: { type: string }): Promise<void> {
    const seated = (): Move<GameTypes> => ({ ...move, seat: this.seatOf(playerId) });
    if (this.metronome && this.table.phase === 'playing') await this.metronome.submit(seated());
    else await this.change(() => this.table.play(seated()));
  }

  /** Resolves with whether the player has kept their seat, as they do in the stages that `unless` names. */
  leave(playerId: string, unless: Stage[] = [], meant: LeaveRequest = {}): Promise<boolean> {
    const { table } = this;
    return this.change(async () => {
      const seat = table.seatOf(playerId);
      const stage = table.isGathering ? 'gathering' : table.phase;
      if (seat < 0 || unless.includes(stage) || this.isOutdated(playerId, meant)) return seat >= 0;
      if (stage === 'playing') {
        await table.play({ type: 'forfeit', seat, cause: 'left' });
        // The result goes out while the leaver's name is still on the seat.
        this.refresh();
      }
      await (stage === 'gathering' ? this.callOff(playerId) : table.stand(seat));
      return false;
    });
  }

  /** For the server's host. A running match ends with no winner. */
  close(): Promise<void> {
    return this.change(() => this.carryOut({ type: 'close' }));
  }

  /** Someone has come or gone. */
  async noteAttendance(): Promise<void> {
    this.refresh();
    const needsPause = (): boolean =>
      this.pausingMove() !== null && isDeserted(this.table, this.connections);
    if (!this.canStart() && !needsPause()) return;
    await this.change(async () => {
      if (needsPause()) await this.pauseIfItCan();
    }).catch((error) => this.report(error));
  }

  /** Takes no more changes, and resolves when the one under way is done. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.deadlines.want([]);
    this.metronome?.stop();
    await this.queue.run(async () => {});
  }

  /** Does the work in its turn, and shows everyone what came of it. */
  change<T>(work: () => Promise<T>): Promise<T> {
    return this.queue.run(async () => {
      if (this.isStopped) throw new Refusal('table_moved');
      if (this.isStalled) throw new Refusal('storage_unavailable');
      return this.carryThrough(work);
    });
  }

  /** Logs a failure that has no requester to go to. A refusal is not a fault. */
  report(error: unknown): void {
    if (error instanceof Refusal) return;
    this.services.log.error({ err: error, table: this.table.row.code }, 'A table failed');
  }

  private seatOf(playerId: string): number {
    const seat = this.table.seatOf(playerId);
    if (seat < 0) throw new Refusal('not_seated');
    return seat;
  }

  /** Whether the player has come back since asking to leave: in another tab, or for another match. */
  private isOutdated(playerId: string, { matchId, tab }: LeaveRequest): boolean {
    const { table, connections } = this;
    if (matchId !== undefined && matchId !== (table.match?.id ?? '')) return true;
    return tab !== undefined && connections.isInOtherTab(playerId, tab);
  }

  /** Ends a quick match before its start. */
  private async callOff(leaverId?: string): Promise<void> {
    const { table } = this;
    await table.close();
    for (const place of placesToKeep(table.row, this.connections, leaverId))
      this.services.cluster.tell('keepPlace', place);
    this.audience.close(CLOSE_CODES.noShow);
  }

  private beat(ticks: number, moves: Move<GameTypes>[]): Promise<(Reason | null)[]> {
    const played = this.change(async () => {
      const ofHouse = await this.house.movesDue(this.services.clock.now());
      return this.table.beat(ticks, [...moves, ...ofHouse]);
    });
    played.catch((error) => this.report(error));
    return played;
  }

  private async carryThrough<T>(work: () => Promise<T>): Promise<T> {
    const { row } = this.table;
    let outcome: T;
    try {
      outcome = await work();
    } catch (error) {
      this.onFailure(error);
      throw error;
    }
    if (this.table.row === row && this.isInFullPlay()) {
      this.refresh('step');
      return outcome;
    }
    this.refresh();
    // The work itself is stored, so a start that fails is no reason to refuse it.
    if (this.canStart())
      await this.carryThrough(() => this.table.start()).catch((error) => this.report(error));
    return outcome;
  }

  private isInFullPlay(): boolean {
    const { table, connections } = this;
    return (
      table.phase === 'playing' &&
      table.row.seats.every((seat) => seat && connections.isPresent(seat.player))
    );
  }

  /** A game with a countdown starts when that runs out. */
  private canStart(): boolean {
    const { table, connections } = this;
    if (this.isStalled || this.isStopped || table.rules.countdownMs) return false;
    return isEveryoneSet(table, connections);
  }

  private pausingMove(): Move<GameTypes> | null {
    const { match, rules } = this.table;
    return (match && rules.realTime?.pause?.(match.step.state)) ?? null;
  }

  private async pauseIfItCan(): Promise<void> {
    const move = this.pausingMove();
    if (move) await this.table.play(move);
  }

  private tickMs(): number | null {
    const { table, connections } = this;
    if (!table.match || this.isStalled || this.isStopped || isDeserted(table, connections))
      return null;
    return table.rules.realTime?.tickMs(table.match.step.state) ?? null;
  }

  private onFailure(error: unknown): void {
    const code = error instanceof Refusal && error.reason.code;
    if (code === 'table_moved') this.audience.close(CLOSE_CODES.joinAgain);
    if (code !== 'storage_unavailable') return;
    this.storageFailures += 1;
    this.refresh();
  }

  private refresh(extent: Extent = 'table'): void {
    // Nobody can rejoin while storage is away, so an outage restarts the clocks of every table.
    const { outages } = this.services.storage;
    if (outages !== this.outagesSeen) this.deadlines.want([]);
    this.outagesSeen = outages;
    this.deadlines.want(this.waits());
    this.metronome?.setPace(this.tickMs());
    this.audience.publish(extent);
  }

  /** While storage is away nothing else counts down, so every clock starts afresh when it is back. */
  private waits(): Deadline<DueAction>[] {
    if (this.isStopped) return [];
    if (!this.isStalled) return waitsOf(this.table, this.connections, this.house);
    return [
      {
        key: `retry ${this.storageFailures}`,
        ms: STORAGE_RETRY_MS,
        action: { type: 'retryStorage' },
      },
    ];
  }

  private onDue(key: string): void {
    const act = async (): Promise<void> => {
      if (this.services.storage.outages !== this.outagesSeen && !this.isStalled) this.refresh();
      const action = this.deadlines.dueAction(key);
      if (action) await this.carryThrough(() => this.carryOut(action));
    };
    this.queue.run(act).catch((error) => this.report(error));
  }

  private async carryOut(action: DueAction): Promise<void> {
    const { table } = this;
    switch (action.type) {
      case 'timeout':
      case 'abandon':
        return table.play(action);
      case 'drop':
        return table.play({ type: 'forfeit', seat: action.seat, cause: 'dropped' });
      case 'houseMove':
        return this.house.takeTurn(action.seat, (error) => this.report(error));
      case 'start':
        return table.start();
      case 'unseat':
        return table.stand(action.seat);
      case 'close':
        await table.close();
        return this.audience.close(CLOSE_CODES.tableClosed);
      case 'noShow':
        return this.callOff();
      case 'retryStorage':
        await this.services.storage.checkWritable();
        await table.reload();
        this.storageFailures = 0;
        return this.pauseIfItCan();
    }
  }
}
