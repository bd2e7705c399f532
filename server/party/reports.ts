// A party's matches and standings, for its page and for a spreadsheet.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { housePlayer, isHouse } from '../../common/house.ts';
import type { PartyMatch } from '../../common/party/wire.ts';
import { DELETED_PLAYER, type Player } from '../../common/wire.ts';
import type { PartyState } from './PartyState.ts';

const TURN_MS = 2;
const ROWS_AT_ONCE = 50;

/** Maps a long list a part at a time, with other tables' moves in between. */
async function mapInTurns<T, U>(items: T[], map: (item: T, at: number) => U): Promise<U[]> {
  const mapped: U[] = [];
  let began = performance.now();
  for (const [at, item] of items.entries()) {
    if (performance.now() - began > TURN_MS) {
      await nextTurn();
      began = performance.now();
    }
    mapped.push(map(item, at));
  }
  return mapped;
}

/** The matches of the rounds that have ended. A removed member has no name here, as a deleted one has none. */
export async function matchesOf({ endedRounds, players }: PartyState): Promise<PartyMatch[]> {
  const playerWith = (id: string): Player =>
    isHouse({ id }) ? { ...housePlayer(0), id } : (players.get(id) ?? DELETED_PLAYER);
  const byRound = await mapInTurns(endedRounds, ({ game, finishes }, at) => {
    const matches = new Map<string, PartyMatch>();
    for (const { playerId, result, place, points } of finishes.toSorted(
      (a, b) => a.place - b.place,
    )) {
      const { matchId, endedAt, score } = result;
      const match = matches.get(matchId) ?? { round: at + 1, game, matchId, endedAt, players: [] };
      const player = playerWith(playerId);
      match.players.push({ player, place, points: isHouse(player) ? null : points, score });
      matches.set(matchId, match);
    }
    return [...matches.values()];
  });
  return byRound.flat();
}

/** Excel needs the byte order mark to read UTF-8, and would run a name that starts like a formula. */
async function csvOf<T>(
  names: string[],
  items: T[],
  rowOf: (item: T) => unknown[],
): Promise<string> {
  const format = { escape_formulas: true, record_delimiter: 'windows' } as const;
  const parts = Array.from({ length: Math.ceil(items.length / ROWS_AT_ONCE) }, (_, at) =>
    items.slice(at * ROWS_AT_ONCE, (at + 1) * ROWS_AT_ONCE),
  );
  const lines = await mapInTurns(parts, (part) => stringify(part.map(rowOf), format));
  return stringify([names], { ...format, bom: true }) + lines.join('');
}

export function standingsCsv({ view, endedRounds }: PartyState): Promise<string> {
  const byRound = endedRounds.map(
    ({ finishes }) => new Map(finishes.map(({ playerId, points }) => [playerId, points])),
  );
  const roundNames = endedRounds.map(({ game }, at) => `round ${at + 1} (${game})`);
  return csvOf(
    ['rank', 'name', 'points', 'matches', 'wins', ...roundNames],
    view.members,
    ({ id, rank, name, points, matches, wins }) => [
      ...[rank, name, points, matches, wins],
      ...byRound.map((gains) => gains.get(id)),
    ],
  );
}

/** Each player of a match has three columns, the best placed first. */
export async function matchesCsv(party: PartyState): Promise<string> {
  const matches = await matchesOf(party);
  const seats = matches.reduce((most, { players }) => Math.max(most, players.length), 1);
  const forSeats = <T>(cells: (seat: number) => T[]): T[] =>
    Array.from({ length: seats }, (_, seat) => cells(seat)).flat();
  const seatNames = forSeats((seat) =>
    ['player', 'place', 'points'].map((name) => `${name} ${seat + 1}`),
  );
  return csvOf(
    ['round', 'game', 'match', 'ended', 'score', ...seatNames],
    matches,
    ({ round, game, matchId, endedAt, players }) => [
      ...[round, game, matchId, new Date(endedAt).toISOString(), players[0]?.score],
      ...forSeats((seat) => [
        players[seat]?.player.name,
        players[seat]?.place,
        players[seat]?.points,
      ]),
    ],
  );
}
