// What the console shows: each server describes itself, and the one that was asked puts it together.
import type { LiveTable, Overview, ServerView } from '../../common/admin.ts';
import { SIZES } from '../../common/limits.ts';
import { searchKey } from '../../common/loginKey.ts';
import { describe } from '../lobby/Listing.ts';
import type { LocalTables } from '../lobby/LocalTables.ts';
import type { Services } from '../services.ts';
import type { TableRunner } from '../table/TableRunner.ts';

function matches({ table }: TableRunner, search: string): boolean {
  const texts = [table.row.code, ...table.players.flatMap(({ id, name }) => [id, name])];
  return texts.some((text) => searchKey(text).includes(searchKey(search)));
}

export function liveTables(rooms: LocalTables, search: string, server: string): LiveTable[] {
  return rooms.all
    .map(({ runner }) => runner)
    .filter((runner) => !search || matches(runner, search))
    .slice(-SIZES.consoleRows)
    .reverse()
    .map((runner) => ({ ...describe(runner), visibility: runner.table.row.visibility, server }));
}

/** The first of each list, then the second of each, and so on. */
function inTurns<T>(lists: T[][]): T[] {
  const ranks = Array.from({ length: SIZES.consoleRows }, (_, rank) => rank);
  return ranks.flatMap((rank) => lists.flatMap((list) => list[rank] ?? []));
}

export async function overviewOf(services: Services, search: string): Promise<Overview> {
  const { cluster, storage, announcer } = services;
  const asked = [cluster.id, ...cluster.others.keys()]
    .sort()
    .map((id) => cluster.call(id, 'inspect', { search }));
  const views: ServerView[] = (await Promise.allSettled(asked)).flatMap((answer) =>
    answer.status === 'fulfilled' ? [answer.value] : [],
  );
  const ids = views.flatMap(({ onlineIds }) => onlineIds);
  // The log matters most while the database is away.
  const [players, banned] = await Promise.all([
    storage.roster.find(search ? { search } : { ids }),
    storage.roster.find('banned'),
  ]).catch(() => []);
  return {
    servers: views.map(({ load }) => load),
    tables: inTurns(views.map(({ tables }) => tables)).slice(0, SIZES.consoleRows),
    databaseUp: players !== undefined,
    redisUp: cluster.isInTouch,
    players: players ?? [],
    banned: banned ?? [],
    log: views
      .flatMap(({ log }) => log)
      .sort((one, other) => other.time - one.time)
      .slice(0, SIZES.consoleRows),
    announcement: announcer.current,
  };
}
