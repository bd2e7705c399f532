import { type Finish, finishesOf, type Tally, withFinishes } from '../../common/party/standings.ts';
import type { RoundRow, StoredPartyTable } from '../storage/partyRow.ts';

/** One round of a party, with what its tables have stored so far. */
export class Round {
  readonly game: string;
  readonly tables: StoredPartyTable[];
  readonly isOver: boolean;
  readonly finishes: Finish[];
  /** The members who were given a seat and never came, or all left their match. */
  readonly absentIds: string[];
  /** By member, what this round, once it is over, and the earlier ones add up to. */
  readonly totals: ReadonlyMap<string, Tally>;

  constructor({ game, cutTables }: RoundRow, stored: StoredPartyTable[], previous?: Round) {
    const cut = new Set(cutTables);
    this.game = game;
    this.tables = stored.map((table) =>
      cut.has(table.code) ? { ...table, isDone: true, result: null } : table,
    );
    this.isOver = this.tables.every(({ isDone }) => isDone);
    this.finishes = finishesOf(this.tables.flatMap(({ result }) => result ?? []));
    this.totals = withFinishes(previous?.totals ?? new Map(), this.isOver ? this.finishes : []);
    this.absentIds = this.tables.flatMap(({ code, playerIds, seatedIds, isDone, result }) => {
      const isDeserted = isDone && !result && !cut.has(code);
      return playerIds.filter((id) => isDeserted || !seatedIds.includes(id));
    });
  }

  get runningTables(): StoredPartyTable[] {
    return this.tables.filter(({ isDone }) => !isDone);
  }
}
