import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../../common/refusals.ts';
import { KeyedQueue } from '../base/KeyedQueue.ts';
import type { PartyRow } from '../storage/partyRow.ts';
import type { Storage } from '../storage/Storage.ts';
import { PartyState } from './PartyState.ts';
import { Round } from './Round.ts';

const CACHED_PARTIES = 50;

/** Reads parties from storage, at a cost that grows with neither their readers nor their rounds. */
export class PartyReader {
  private readonly byCode = new KeyedQueue();
  /** By code, a read that has not begun, and that later callers can share. */
  private readonly waiting = new Map<string, Promise<PartyState>>();
  /** By code, the rounds before the last, which never change. The least recently read comes first. */
  private readonly pastRounds = new Map<string, Round[]>();

  constructor(private readonly storage: Pick<Storage, 'parties' | 'players'>) {}

  /** The state holds every change that was stored before this call. */
  read(code: string): Promise<PartyState> {
    const reading =
      this.waiting.get(code) ??
      this.byCode.run(code, async () => {
        // Requests that arrive together share the read, even on SQLite, which answers at once.
        await nextTurn();
        this.waiting.delete(code);
        return this.readNow(code);
      });
    this.waiting.set(code, reading);
    return reading;
  }

  private async readNow(code: string): Promise<PartyState> {
    const stored = await this.storage.parties.read(code);
    if (!stored) throw new Refusal('no_such_party');
    const { row } = stored;
    const ids = [row.hostId, ...row.members.map(({ id }) => id)];
    const [rounds, players] = await Promise.all([
      this.roundsOf(row),
      this.storage.players.byIds(ids),
    ]);
    return new PartyState(stored, rounds, players);
  }

  private async roundsOf(party: PartyRow): Promise<Round[]> {
    const { code, rounds: rows } = party;
    const { pastRounds } = this;
    const rounds = [...(pastRounds.get(code) ?? [])];
    for (const row of rows.slice(rounds.length)) {
      // A long evening is read a round at a time, with other tables' moves in between.
      if (rounds.length < rows.length - 1) await nextTurn();
      const tables = await this.storage.parties.tablesOf(code, rounds.length + 1);
      rounds.push(new Round(party, row, tables, rounds.at(-1)));
    }
    pastRounds.delete(code);
    pastRounds.set(code, rounds.slice(0, -1));
    if (pastRounds.size > CACHED_PARTIES)
      pastRounds.delete(pastRounds.keys().next().value as string);
    return rounds;
  }
}
