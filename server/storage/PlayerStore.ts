import { sql } from 'kysely';
import { caselessName, loginKey, searchKey } from '../../common/loginKey.ts';
import { DELETED_PLAYER, type Player } from '../../common/wire.ts';
import type { Clock } from '../base/clock.ts';
import { lookKey, looksAlike } from '../base/lookAlikes.ts';
import { type PlayerRow, playerOf, selectPlayers } from './playerRows.ts';
import type { Attempt, Database } from './schema.ts';

export interface StoredLogin {
  id: string;
  playerId: string;
  expiresAt: number;
}

interface Identity {
  player: Player;
  isBanned: boolean;
}

interface Account extends Identity {
  passwordHash: string;
}

interface AccountRow extends PlayerRow {
  login_key: string;
  password_hash: string;
  banned_at: number | null;
}

const OWNED_BY_PLAYER = [
  'logins',
  'accounts',
  'bans',
  'ratings',
  'outcomes',
  'best_scores',
  'win_counts',
  'holdings',
  'party_members',
  'party_chat',
  'party_skills',
] as const;

function selectAccounts(
  db: Database,
  column: 'login_key' | 'accounts.player_id',
  values: string[],
): Promise<AccountRow[]> {
  return selectPlayers(db)
    .leftJoin('bans', 'bans.player_id', 'players.id')
    .select(['login_key', 'password_hash', 'banned_at'])
    .where(column, 'in', values)
    .execute();
}

function toAccount(row: AccountRow | undefined): Account | null {
  if (!row) return null;
  const isBanned = row.banned_at !== null;
  return { player: playerOf(row), isBanned, passwordHash: row.password_hash };
}

/** The `look_number` for a new account of this name. Null if the name looks like another account's. */
async function freeLookNumber(db: Database, name: string): Promise<number | null> {
  const login = loginKey(name);
  const rivals = await db
    .selectFrom('accounts')
    .innerJoin('players', 'players.id', 'accounts.player_id')
    .select(['name', 'login_key', 'look_number'])
    .where(({ eb, or }) => or([eb('login_key', '=', login), eb('look_key', '=', lookKey(name))]))
    .execute();
  if (rivals.some((rival) => rival.login_key === login || looksAlike(rival.name, name)))
    return null;
  return Math.max(-1, ...rivals.map(({ look_number }) => look_number)) + 1;
}

function nameColumns(name: string): { name: string; search_key: string } {
  return { name, search_key: searchKey(name) };
}

/** Removes this player's name and id from their matches, which the other players keep. */
async function eraseFromMatches(db: Database, playerId: string): Promise<void> {
  const matches = await db
    .selectFrom('outcomes')
    .innerJoin('matches', 'matches.id', 'outcomes.match_id')
    .select(['matches.id', 'matches.players'])
    .where('player_id', '=', playerId)
    .execute();
  const { id, name, bot } = DELETED_PLAYER;
  for (const match of matches) {
    const players = (JSON.parse(match.players) as Player[]).map((player) =>
      player.id === playerId ? { id, name, bot } : player,
    );
    await db
      .updateTable('matches')
      .set({ players: JSON.stringify(players) })
      .where('id', '=', match.id)
      .execute();
  }
}

/** Players, their accounts and their log-ins. */
export class PlayerStore {
  constructor(
    private readonly attempt: Attempt,
    private readonly clock: Clock,
  ) {}

  async byId(id: string): Promise<Player | null> {
    const row = await this.attempt((db) =>
      selectPlayers(db).where('players.id', '=', id).executeTakeFirst(),
    );
    return row ? playerOf(row) : null;
  }

  /** Deleted players are missing. */
  async byIds(ids: string[]): Promise<Map<string, Player>> {
    if (ids.length === 0) return new Map();
    const rows = await this.attempt((db) =>
      selectPlayers(db).where('players.id', 'in', ids).execute(),
    );
    return new Map(rows.map((row) => [row.id, playerOf(row)]));
  }

  /** Null once the log-in has been ended. */
  async byLogin(loginId: string): Promise<Identity | null> {
    const row = await this.attempt((db) =>
      selectPlayers(db)
        .innerJoin('logins', 'logins.player_id', 'players.id')
        .leftJoin('bans', 'bans.player_id', 'players.id')
        .select('banned_at')
        .where('logins.id', '=', loginId)
        .executeTakeFirst(),
    );
    return row ? { player: playerOf(row), isBanned: row.banned_at !== null } : null;
  }

  /** An account created before İ was folded to i may still have its old key, which takes precedence. */
  async accountNamed(name: string): Promise<Account | null> {
    const keys = [caselessName(name), loginKey(name)];
    const rows = await this.attempt((db) => selectAccounts(db, 'login_key', keys));
    return toAccount(rows.find(({ login_key }) => login_key === keys[0]) ?? rows[0]);
  }

  async accountOf(playerId: string): Promise<Account | null> {
    const [row] = await this.attempt((db) => selectAccounts(db, 'accounts.player_id', [playerId]));
    return toAccount(row);
  }

  /** Those of the log-ins that are gone, or whose player is banned. On PostgreSQL only. */
  async endedAmong(loginIds: string[]): Promise<Set<string>> {
    const living = await this.attempt((db) =>
      db
        .selectFrom('logins')
        .select('id')
        .where('id', '=', sql<string>`any(${loginIds})`)
        .where('player_id', 'not in', db.selectFrom('bans').select('bans.player_id'))
        .execute(),
    );
    const ended = new Set(loginIds);
    for (const { id } of living) ended.delete(id);
    return ended;
  }

  async isNameTaken(name: string): Promise<boolean> {
    return (await this.attempt((db) => freeLookNumber(db, name))) === null;
  }

  async add({ id, name, avatar, bot }: Player): Promise<void> {
    const row = { id, ...nameColumns(name), avatar, bot: Number(bot), seen_at: this.clock.date() };
    await this.attempt((db) => db.insertInto('players').values(row).execute());
  }

  async setAvatar(id: string, avatar: string): Promise<void> {
    await this.attempt((db) =>
      db.updateTable('players').set({ avatar }).where('id', '=', id).execute(),
    );
  }

  /** Does nothing to a player who has signed up meanwhile. */
  async renameGuest(id: string, name: string): Promise<void> {
    await this.attempt((db) =>
      db
        .updateTable('players')
        .set(nameColumns(name))
        .where('id', '=', id)
        .where(
          'id',
          'not in',
          db.selectFrom('accounts').select('player_id').where('player_id', '=', id),
        )
        .execute(),
    );
  }

  /** False if the name is taken, or the player has an account already. */
  addAccount(id: string, name: string, passwordHash: string): Promise<boolean> {
    return this.inTransaction(async (db) => {
      const lookNumber = await freeLookNumber(db, name);
      if (lookNumber === null) return false;
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('accounts')
        .values({
          player_id: id,
          login_key: loginKey(name),
          look_key: lookKey(name),
          look_number: lookNumber,
          password_hash: passwordHash,
        })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await db.updateTable('players').set(nameColumns(name)).where('id', '=', id).execute();
      return true;
    });
  }

  /** With `logOut`, every other log-in ends in the same commit. */
  setPasswordHash(
    id: string,
    passwordHash: string,
    logOut?: { keptLoginId: string },
  ): Promise<void> {
    return this.inTransaction(async (db) => {
      await db
        .updateTable('accounts')
        .set({ password_hash: passwordHash })
        .where('player_id', '=', id)
        .execute();
      if (logOut)
        await db
          .deleteFrom('logins')
          .where('player_id', '=', id)
          .where('id', '!=', logOut.keptLoginId)
          .execute();
    });
  }

  async addLogin({ id, playerId, expiresAt }: StoredLogin): Promise<void> {
    const row = { id, player_id: playerId, expires_at: expiresAt };
    await this.attempt((db) => db.insertInto('logins').values(row).execute());
  }

  renewLogin({ id, playerId, expiresAt }: StoredLogin): Promise<void> {
    return this.inTransaction(async (db) => {
      await db.updateTable('logins').set({ expires_at: expiresAt }).where('id', '=', id).execute();
      await db
        .updateTable('players')
        .set({ seen_at: this.clock.date() })
        .where('id', '=', playerId)
        .execute();
    });
  }

  async endLogin(id: string): Promise<void> {
    await this.attempt((db) => db.deleteFrom('logins').where('id', '=', id).execute());
  }

  remove(id: string): Promise<void> {
    return this.inTransaction(async (db) => {
      await eraseFromMatches(db, id);
      for (const table of OWNED_BY_PLAYER) {
        await db.deleteFrom(table).where('player_id', '=', id).execute();
      }
      await db.deleteFrom('players').where('id', '=', id).execute();
    });
  }

  /** Deletes expired log-ins, and the guests who are left with no log-in and no match. */
  prune(unseenMs: number): Promise<void> {
    const now = this.clock.date();
    return this.inTransaction(async (db) => {
      await db.deleteFrom('logins').where('expires_at', '<=', now).execute();
      let forgotten = db.deleteFrom('players').where('seen_at', '<=', now - unseenMs);
      for (const table of ['logins', 'accounts', 'bans', 'outcomes'] as const) {
        forgotten = forgotten.where(({ not, exists, selectFrom }) =>
          not(
            exists(selectFrom(table).select('player_id').whereRef('player_id', '=', 'players.id')),
          ),
        );
      }
      await forgotten.execute();
      await db
        .deleteFrom('holdings')
        .where(({ not, exists, selectFrom }) =>
          not(exists(selectFrom('players').select('id').whereRef('id', '=', 'holdings.player_id'))),
        )
        .execute();
    });
  }

  private inTransaction<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.attempt((db) => db.transaction().execute(work));
  }
}
