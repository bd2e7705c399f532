import { placesBy } from '../../common/endings.ts';
import { NO_TALLY, type Tally } from '../../common/party/standings.ts';
import { superlativesOf } from '../../common/party/superlatives.ts';
import type {
  MemberStatus,
  Party,
  PartyMember,
  PartyPhase,
  PartyTable,
  Superlative,
} from '../../common/party/wire.ts';
import { DELETED_PLAYER, type Player } from '../../common/wire.ts';
import type { MemberRow, PartyRow, StoredParty } from '../storage/partyRow.ts';
import type { Round } from './Round.ts';

/** By a party's first round, which its reads share. Only a deleted player changes them after the end. */
const knownSuperlatives = new WeakMap<Round, { ids: string; list: Superlative[] }>();

/** A party at one moment. Its phase, points and ranks are derived here, and never stored. */
export class PartyState {
  readonly row: PartyRow;
  /** The rounds whose points count. */
  readonly endedRounds: Round[];
  private readonly totals: ReadonlyMap<string, Tally>;
  /** By member, the number of the last round that they missed. */
  private readonly missed = new Map<string, number>();
  private described: Party | undefined;

  constructor(
    readonly stored: StoredParty,
    readonly rounds: Round[],
    /** The members' current names and avatars. Deleted players are missing. */
    readonly players: ReadonlyMap<string, Player>,
  ) {
    this.row = stored.row;
    this.endedRounds = rounds.filter(({ isOver }) => isOver);
    this.totals = rounds.at(-1)?.totals ?? new Map();
    for (const [at, { absentIds }] of rounds.entries())
      for (const id of absentIds) this.missed.set(id, at + 1);
  }

  /** The party as it would be with this row, which has the same rounds. */
  withRow(row: PartyRow): PartyState {
    return new PartyState({ ...this.stored, row }, this.rounds, this.players);
  }

  /** The round that is being played. */
  get running(): Round | null {
    const last = this.rounds.at(-1);
    return last && !last.isOver ? last : null;
  }

  get phase(): PartyPhase {
    if (this.row.isOver) return 'over';
    if (this.running) return 'playing';
    return this.rounds.length > 0 ? 'between' : 'gathering';
  }

  /** What anyone who has the code may know. */
  get view(): Party {
    this.described ??= this.describe();
    return this.described;
  }

  /** Undefined for someone who is not in the party, or has left it. */
  memberOf(playerId: string): MemberRow | undefined {
    return this.row.members.find(({ id, role }) => id === playerId && role !== 'left');
  }

  statusOf({ id, role, excusedRound }: MemberRow): MemberStatus {
    if (role !== 'playing') return role === 'left' ? 'left' : 'sittingOut';
    return (this.missed.get(id) ?? 0) > excusedRound ? 'away' : 'playing';
  }

  /** The code of the running table at which this member sits. */
  tableOf(playerId: string): string | undefined {
    return this.running?.runningTables.find(({ seatedIds }) => seatedIds.includes(playerId))?.code;
  }

  /** Whether they have points, or may yet get some from this round. */
  hasPlayed(playerId: string): boolean {
    const isSeated = this.running?.tables.some(({ seatedIds }) => seatedIds.includes(playerId));
    return this.totals.has(playerId) || isSeated === true;
  }

  private describe(): Party {
    const { code, name, format, hostId, isLocked, isOver, rounds } = this.row;
    const { game = null, options = {} } = rounds.at(-1) ?? {};
    const members = this.standings();
    return {
      code,
      name,
      format,
      phase: this.phase,
      round: rounds.length,
      game,
      options,
      isNewGame: rounds.filter((round) => round.game === game).length === 1,
      hostId,
      host: this.players.get(hostId) ?? DELETED_PLAYER,
      locked: isLocked,
      members,
      tables: this.tables(),
      superlatives: isOver ? this.superlatives(members.map(({ id }) => id)) : [],
    };
  }

  private superlatives(memberIds: string[]): Superlative[] {
    const [first] = this.rounds;
    if (!first) return [];
    const ids = memberIds.join();
    const known = knownSuperlatives.get(first);
    const list = known?.ids === ids ? known.list : superlativesOf(memberIds, this.endedRounds);
    knownSuperlatives.set(first, { ids, list });
    return list;
  }

  private standings(): PartyMember[] {
    const gains = new Map(
      this.endedRounds.at(-1)?.finishes.map((one) => [one.playerId, one.points]),
    );
    const members = this.row.members.flatMap((member) => {
      const { id, role } = member;
      const player = this.players.get(id);
      const isListed = role === 'left' ? this.hasPlayed(id) : role !== 'organising';
      if (!player || !isListed) return [];
      // The fields are named, because a spread is several times slower and this runs for each read.
      const { name, bot, avatar, account } = player;
      const { points, matches, wins } = this.totals.get(id) ?? NO_TALLY;
      const [status, gained] = [this.statusOf(member), gains.get(id) ?? null];
      return { id, name, bot, avatar, account, points, matches, wins, status, gained, rank: 0 };
    });
    const ranks = placesBy(members.map(({ points }) => points));
    for (const [at, member] of members.entries()) member.rank = ranks[at] as number;
    return members.sort((one, other) => one.rank - other.rank);
  }

  private tables(): PartyTable[] {
    const { tables = [], finishes = [], isOver = false } = this.rounds.at(-1) ?? {};
    // A solo game has no winner until all of its scores are in.
    const wins = finishes.filter(
      ({ hasWon, result }) => hasWon && (isOver || result.playerIds.length > 1),
    );
    const winners = new Set(wins.map(({ playerId }) => playerId));
    return tables.map(({ code, seatedIds, isDone, result }) => ({
      code,
      playerIds: seatedIds,
      done: isDone,
      matchId: result?.matchId ?? null,
      winnerIds: seatedIds.filter((id) => winners.has(id)),
    }));
  }
}
