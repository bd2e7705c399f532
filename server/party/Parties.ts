import { SIZES, WAITS } from '../../common/limits.ts';
import type { OwnParty, PartyFormat } from '../../common/party/wire.ts';
import { isRefusal, Refusal } from '../../common/refusals.ts';
import { cleanPartyName } from '../../common/text.ts';
import { DELETED_PLAYER } from '../../common/wire.ts';
import type { Clock } from '../base/clock.ts';
import { KeyedQueue } from '../base/KeyedQueue.ts';
import { randomCode } from '../base/randomCode.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import { type PartyRow, presentIds } from '../storage/partyRow.ts';
import type { Storage } from '../storage/Storage.ts';
import type { ServedGames } from '../table/ServedGame.ts';
import { joined, left, removed, withHost, withPlaying } from './membership.ts';
import { PartyReader } from './PartyReader.ts';
import type { PartyState } from './PartyState.ts';
import type { PartyTables } from './PartyTables.ts';
import {
  ended,
  type PartyChange,
  type RoundRequest,
  withNextRound,
  withRoundEnded,
} from './rounds.ts';

/** A party that is being looked at has that stored this often. */
const MARK_OPENED_MS = 60_000;

export interface NewParty {
  name?: string;
  format?: PartyFormat;
  game?: string;
  playing?: boolean;
}

export interface PartySettings {
  name?: string;
  locked?: boolean;
  hostId?: string;
}

interface Dependencies {
  storage: Pick<Storage, 'parties' | 'players'>;
  tables: PartyTables;
  cluster: Cluster;
  clock: Clock;
  games: ServedGames;
  newSeed(): string;
}

/** Joins that share one commit. */
interface JoinBatch {
  /** By player, whether they may be in one more party. */
  hasRoom: Map<string, boolean>;
  refusals: Map<string, unknown>;
  stored: Promise<PartyState>;
}

type Decide = (party: PartyState) => PartyChange;

/**
 * Carries out what a party's members ask for. Any server can: it reads the party, decides, and
 * stores the outcome in one commit, unless another change came first.
 */
export class Parties {
  private readonly reader: PartyReader;
  /** Spares one server's requests from overtaking each other. */
  private readonly byCode = new KeyedQueue();
  /** Keeps concurrent requests from exceeding a player's limit on parties. */
  private readonly byPlayer = new KeyedQueue();
  /** By code, the joins that wait for their turn, which later ones can share. */
  private readonly waitingJoins = new Map<string, JoinBatch>();

  constructor(private readonly deps: Dependencies) {
    this.reader = new PartyReader(deps.storage);
  }

  /** Reads a party for someone who opens it, which keeps it alive and its tables running. */
  async open(code: string): Promise<PartyState> {
    const { storage, clock, tables } = this.deps;
    const party = await this.readUnlessIdle(code);
    const isMarkDue = !party.row.isOver && clock.date() - party.stored.openedAt > MARK_OPENED_MS;
    if (isMarkDue) {
      party.stored.openedAt = clock.date();
      // A party can be looked at while storage takes no writes.
      await storage.parties.markOpened(code).catch(() => {});
    }
    tables.keepRunning(party);
    return party;
  }

  create(
    hostId: string,
    { name = '', format = 'free', game, playing = true }: NewParty,
  ): Promise<string> {
    const row: Omit<PartyRow, 'code'> = {
      name: cleanPartyName(name),
      format,
      game: game ?? null,
      hostId,
      isLocked: false,
      isOver: false,
      members: [{ id: hostId, role: playing ? 'playing' : 'organising', excusedRound: 0 }],
      removedIds: [],
      rounds: [],
    };
    return this.byPlayer.run(hostId, async () => {
      if (!(await this.hasRoomForParty(hostId))) throw new Refusal('too_many_parties');
      for (;;) {
        const code = randomCode();
        if (await this.deps.storage.parties.add({ code, ...row })) return code;
      }
    });
  }

  async of(playerId: string): Promise<OwnParty[]> {
    const { parties, players } = this.deps.storage;
    const rows = await parties.of(playerId, WAITS.partyIdleMs);
    const hosts = await players.byIds(rows.map(({ hostId }) => hostId));
    return rows.map((row) => ({
      code: row.code,
      name: row.name,
      host: hosts.get(row.hostId) ?? DELETED_PLAYER,
      members: presentIds(row).length,
    }));
  }

  join(code: string, playerId: string): Promise<PartyState> {
    return this.byPlayer.run(playerId, async () => {
      const hasRoom = await this.hasRoomForParty(playerId);
      const batch = this.waitingJoins.get(code) ?? this.newJoinBatch(code);
      batch.hasRoom.set(playerId, hasRoom);
      const party = await batch.stored;
      if (batch.refusals.has(playerId)) throw batch.refusals.get(playerId);
      return party;
    });
  }

  async leave(code: string, playerId: string): Promise<PartyState> {
    const party = await this.change(code, (before) => ({ row: left(before, playerId) }));
    await this.deps.tables.unseat(party, playerId);
    return party;
  }

  async leaveAll(playerId: string): Promise<void> {
    for (const { code } of await this.of(playerId))
      await this.leave(code, playerId).catch(unlessOver);
  }

  setPlaying(code: string, playerId: string, isPlaying: boolean): Promise<PartyState> {
    return this.change(code, (party) => ({ row: withPlaying(party, playerId, isPlaying) }));
  }

  configure(code: string, hostId: string, settings: PartySettings): Promise<PartyState> {
    return this.changeAsHost(code, hostId, (party) => {
      const { name = party.row.name, locked = party.row.isLocked } = settings;
      const row = withHost(party, settings.hostId ?? hostId);
      return { row: { ...row, name: cleanPartyName(name), isLocked: locked } };
    });
  }

  async remove(code: string, hostId: string, playerId: string): Promise<PartyState> {
    const party = await this.changeAsHost(code, hostId, (before) => ({
      row: removed(before, playerId),
    }));
    await this.deps.tables.unseat(party, playerId);
    return party;
  }

  startRound(code: string, hostId: string, request: RoundRequest): Promise<PartyState> {
    return this.changeAsHost(code, hostId, (party) => {
      const change = withNextRound(party, request, this.deps);
      this.deps.tables.requireRoomFor(change.tables ?? []);
      return change;
    });
  }

  endRound(code: string, hostId: string, round: number): Promise<PartyState> {
    return this.changeAsHost(code, hostId, (party) => {
      if (round !== party.rounds.length) throw new Refusal('stale_round');
      return { row: withRoundEnded(party, party.row) };
    });
  }

  /** Ending an ended party changes nothing. */
  async end(code: string, hostId: string): Promise<PartyState> {
    await this.changeAsHost(code, hostId, (party) => ({ row: ended(party) })).catch(unlessOver);
    const party = await this.reader.read(code);
    if (party.row.hostId !== hostId) throw new Refusal('not_party_host');
    return party;
  }

  private newJoinBatch(code: string): JoinBatch {
    const close = (): void => {
      if (this.waitingJoins.get(code) === batch) this.waitingJoins.delete(code);
    };
    const decide = (before: PartyState): PartyChange => {
      close();
      batch.refusals.clear();
      let party = before;
      for (const [id, hasRoom] of batch.hasRoom) {
        try {
          const row = joined(party, id);
          if (!hasRoom && !party.memberOf(id)) throw new Refusal('too_many_parties');
          party = party.withRow(row);
        } catch (error) {
          batch.refusals.set(id, error);
        }
      }
      return { row: party.row };
    };
    const stored = this.change(code, decide).finally(close);
    const batch: JoinBatch = { hasRoom: new Map(), refusals: new Map(), stored };
    this.waitingJoins.set(code, batch);
    return batch;
  }

  private async hasRoomForParty(playerId: string): Promise<boolean> {
    const own = await this.deps.storage.parties.of(playerId, WAITS.partyIdleMs);
    return own.length < SIZES.partiesPerPlayer;
  }

  /** A party that nobody has opened for a day is ended by whoever opens it next. */
  private async readUnlessIdle(code: string): Promise<PartyState> {
    const party = await this.reader.read(code);
    const idleMs = this.deps.clock.date() - party.stored.openedAt;
    if (party.row.isOver || idleMs < WAITS.partyIdleMs) return party;
    await this.store(party, { row: ended(party) });
    return this.readUnlessIdle(code);
  }

  private changeAsHost(code: string, hostId: string, decide: Decide): Promise<PartyState> {
    return this.change(code, (party) => {
      if (party.row.hostId !== hostId) throw new Refusal('not_party_host');
      return decide(party);
    });
  }

  private async change(code: string, decide: Decide): Promise<PartyState> {
    await this.byCode.run(code, async () => {
      for (let isStored = false; !isStored; ) {
        const party = await this.readUnlessIdle(code);
        if (party.row.isOver) throw new Refusal('party_over');
        const change = decide(party);
        isStored = change.row === party.row || (await this.store(party, change));
      }
    });
    return this.open(code);
  }

  /** False if another change came first. */
  private async store(party: PartyState, { row, tables = [] }: PartyChange): Promise<boolean> {
    const { storage, cluster } = this.deps;
    if (!(await storage.parties.replace(party.stored, row, tables))) return false;
    const isCut = party.running && row.rounds.at(-1) !== party.row.rounds.at(-1);
    if (isCut) this.deps.tables.close(party.running.runningTables.map(({ code }) => code));
    this.deps.tables.run(tables.map(({ code }) => code));
    cluster.tell('partyChanged', { code: row.code, isNewRound: tables.length > 0 });
    return true;
  }
}

function unlessOver(error: unknown): void {
  if (!isRefusal(error, 'party_over')) throw error;
}
