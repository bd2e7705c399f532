import type { Logger } from 'pino';
import { WAITS } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Clock } from '../base/clock.ts';
import { KeyedQueue } from '../base/KeyedQueue.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { Storage } from '../storage/Storage.ts';
import { PartyReader } from './PartyReader.ts';
import type { PartyState } from './PartyState.ts';
import type { PartyTables } from './PartyTables.ts';
import { ended, type PartyChange, type RoundRequest, withFreeRound } from './rounds.ts';
import {
  nextRoundDate,
  type PairingDependencies,
  withPairedRound,
  withTournament,
} from './tournamentRounds.ts';

/** A party that is being looked at has that stored this often. */
const MARK_OPENED_MS = 60_000;
/** How soon a round that could not start by itself is tried again. */
const RETRY_MS = 5000;

export type Decide = (party: PartyState) => PartyChange | Promise<PartyChange>;

export interface ChangeDependencies extends PairingDependencies {
  storage: Pick<Storage, 'parties' | 'players' | 'standings'>;
  tables: PartyTables;
  cluster: Cluster;
  clock: Clock;
  log: Logger;
}

/**
 * Reads and changes parties. Any server can: it reads the party, decides, and stores the outcome in
 * one commit, unless another change came first. What is due by the clock is done by whoever reads next.
 */
export class PartyChanges {
  private readonly reader: PartyReader;
  /** Spares one server's requests from overtaking each other. */
  private readonly byCode = new KeyedQueue();
  /** By code, when the party is opened again for the sake of what is due then. */
  private readonly timers = new Map<string, { at: number; cancel(): void }>();
  private isStopped = false;

  constructor(private readonly deps: ChangeDependencies) {
    this.reader = new PartyReader(deps.storage);
  }

  /** Reads a party for someone who opens it, which keeps it alive and its tables running. */
  async open(code: string): Promise<PartyState> {
    const { storage, clock, tables } = this.deps;
    let party = await this.reader.read(code);
    if (this.due(party)) party = await this.byCode.run(code, () => this.readAndCatchUp(code));
    const isMarkDue = !party.row.isOver && clock.date() - party.stored.openedAt > MARK_OPENED_MS;
    if (isMarkDue) {
      party.stored.openedAt = clock.date();
      // A party can be looked at while storage takes no writes.
      await storage.parties.markOpened(code).catch(() => {});
    }
    tables.keepRunning(party);
    const waitMs = (nextRoundDate(party, clock.date()) ?? Infinity) - clock.date();
    if (waitMs < Infinity) this.openAfter(code, waitMs > 0 ? waitMs : RETRY_MS);
    return party;
  }

  /** `decide` may be called again, on a later state. */
  async change(code: string, decide: Decide): Promise<PartyState> {
    await this.byCode.run(code, async () => {
      for (let isStored = false; !isStored; ) {
        const party = await this.readAndCatchUp(code);
        const change = await decide(party);
        isStored = change.row === party.row || (await this.store(party, change));
      }
    });
    return this.open(code);
  }

  async nextRound(party: PartyState, request: RoundRequest): Promise<PartyChange> {
    const change = party.tournament
      ? await withPairedRound(party, party.tournament, request, this.deps)
      : withFreeRound(party, request, this.deps);
    this.deps.tables.requireRoomFor(change.tables ?? []);
    return change;
  }

  /** Lets a tournament go on even if nobody is reading it. Of two times, the earlier stands. */
  openAfter(code: string, ms: number): void {
    const { clock } = this.deps;
    const at = clock.date() + ms;
    const known = this.timers.get(code);
    if (this.isStopped || (known && known.at <= at)) return;
    known?.cancel();
    const cancel = clock.after(ms, () => {
      this.timers.delete(code);
      this.open(code).catch((err) => {
        if (!(err instanceof Refusal)) this.deps.log.error({ err }, 'A tournament failed');
      });
    });
    this.timers.set(code, { at, cancel });
  }

  stop(): void {
    this.isStopped = true;
    for (const { cancel } of this.timers.values()) cancel();
  }

  /** The change that needs nobody's request: the party's end, a countdown, or the round after it. */
  private due(party: PartyState): Decide | null {
    const { row, tournament, stored } = party;
    const now = this.deps.clock.date();
    if (row.isOver) return null;
    if (now - stored.openedAt >= WAITS.partyIdleMs || tournament?.isComplete)
      return () => ({ row: ended(party) });
    const nextRoundAt = nextRoundDate(party, now);
    if (nextRoundAt !== (tournament?.row.nextRoundAt ?? null))
      return () => ({ row: withTournament(row, { nextRoundAt }) });
    if (nextRoundAt === null || nextRoundAt > now) return null;
    return () => this.nextRound(party, { round: row.rounds.length + 1 });
  }

  /** If a due change is refused, as by a full server, the party is given as it is. */
  private async readAndCatchUp(code: string): Promise<PartyState> {
    for (;;) {
      const party = await this.reader.read(code);
      const decide = this.due(party);
      if (!decide) return party;
      try {
        await this.store(party, await decide(party));
      } catch (error) {
        if (error instanceof Refusal) return party;
        throw error;
      }
    }
  }

  /** False if another change came first. */
  private async store(party: PartyState, { row, tables = [] }: PartyChange): Promise<boolean> {
    const { storage, cluster } = this.deps;
    if (!(await storage.parties.replace(party.stored, row, tables))) return false;
    if (party.running) this.deps.tables.close(row.rounds.at(-1)?.cutTables ?? []);
    this.deps.tables.run(tables.map(({ code }) => code));
    cluster.tell('partyChanged', { code: row.code, isNewRound: tables.length > 0 });
    return true;
  }
}
