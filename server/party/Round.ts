import {
  type Finish,
  finishesOf,
  NO_TALLY,
  type Tally,
  withFinishes,
} from '../../common/party/standings.ts';
import { pairingOf } from '../../common/tournament/outcome.ts';
import type { Pairing } from '../../common/tournament/wire.ts';
import type { PartyRow, RoundRow, StoredPartyTable } from '../storage/partyRow.ts';

type Totals = ReadonlyMap<string, Tally>;

/** The members who never came or left between matches, or all of them if they deserted a match. */
function absentAt(table: StoredPartyTable, isCut: boolean, isPairing: boolean): string[] {
  const { playerIds, seatedIds, isDone, result } = table;
  const isWalkover = isPairing && seatedIds.length < playerIds.length;
  const isDeserted = isDone && !result && !isCut && !isWalkover;
  return playerIds.filter((id) => isDeserted || !seatedIds.includes(id));
}

/** A tournament's totals have only matches and wins. Its points come from its format. */
function withSeries(before: Totals, tables: StoredPartyTable[]): Totals {
  const totals = new Map(before);
  for (const { playerIds, series } of tables)
    for (const id of playerIds) {
      const { matches, wins } = totals.get(id) ?? NO_TALLY;
      const [played, won] = [series?.played ?? 0, series?.wins[id] ?? 0];
      totals.set(id, { points: 0, matches: matches + played, wins: wins + won });
    }
  return totals;
}

/** One round of a party, with what its tables have stored so far. */
export class Round {
  readonly game: string;
  readonly tables: StoredPartyTable[];
  readonly isOver: boolean;
  /** A round has finishes in the free format, and pairings in a tournament. */
  readonly finishes: Finish[] = [];
  readonly pairings: Pairing[] = [];
  /** The members who were given a seat, and were not there to play. */
  readonly absentIds: string[] = [];
  /** By member, what this round, once it is over, and the earlier ones add up to. */
  readonly totals: Totals;

  constructor(party: PartyRow, row: RoundRow, stored: StoredPartyTable[], previous?: Round) {
    const cut = new Set(row.cutTables);
    const before = previous?.totals ?? new Map();
    this.game = row.game;
    this.tables = stored.map((table) =>
      cut.has(table.code) ? { ...table, isDone: true, result: null } : table,
    );
    this.isOver = this.tables.every(({ isDone }) => isDone);
    for (const table of this.tables)
      this.absentIds.push(...absentAt(table, cut.has(table.code), row.pairings !== undefined));
    if (row.pairings) {
      this.pairings = this.pairingsOf(party, row);
      this.totals = this.isOver ? withSeries(before, this.tables) : before;
    } else {
      this.finishes = finishesOf(this.tables.flatMap(({ result }) => result ?? []));
      this.totals = withFinishes(before, this.isOver ? this.finishes : []);
    }
  }

  get runningTables(): StoredPartyTable[] {
    return this.tables.filter(({ isDone }) => !isDone);
  }

  private pairingsOf({ format, tournament }: PartyRow, { pairings = [] }: RoundRow): Pairing[] {
    const tableOf = new Map(this.tables.flatMap((one) => one.playerIds.map((id) => [id, one])));
    const absent = new Set(this.absentIds);
    const tieWinners = format === 'knockout' ? tournament?.seeds : undefined;
    return pairings.map(({ playerIds, absentIds, correction }) =>
      pairingOf({
        playerIds,
        absentIds: absentIds ?? playerIds.filter((id) => absent.has(id)),
        table: tableOf.get(playerIds[0] ?? '') ?? null,
        correction,
        tieWinnerId: tieWinners?.find((id) => playerIds.includes(id)),
      }),
    );
  }
}
