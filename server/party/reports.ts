// A party's matches and standings, for its page and for a spreadsheet.
import { stringify } from 'csv-stringify/sync';
import { housePlayer, isHouse } from '../../common/house.ts';
import type { PartyMatch } from '../../common/party/wire.ts';
import { DELETED_PLAYER, type Player } from '../../common/wire.ts';
import type { PartyState } from './PartyState.ts';

/** The matches of the rounds that have ended. A removed member has no name here, as a deleted one has none. */
export function matchesOf({ endedRounds, players }: PartyState): PartyMatch[] {
  const playerWith = (id: string): Player =>
    isHouse({ id }) ? { ...housePlayer(0), id } : (players.get(id) ?? DELETED_PLAYER);
  return endedRounds.flatMap(({ game, finishes }, at) => {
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
}

/** Excel needs the byte order mark to read UTF-8, and would run a name that starts like a formula. */
function csvOf(rows: unknown[][]): string {
  return stringify(rows, { bom: true, escape_formulas: true, record_delimiter: 'windows' });
}

export function standingsCsv({ view, endedRounds }: PartyState): string {
  const byRound = endedRounds.map(
    ({ finishes }) => new Map(finishes.map(({ playerId, points }) => [playerId, points])),
  );
  const roundNames = endedRounds.map(({ game }, at) => `round ${at + 1} (${game})`);
  return csvOf([
    ['rank', 'name', 'points', 'matches', 'wins', ...roundNames],
    ...view.members.map(({ id, rank, name, points, matches, wins }) => [
      ...[rank, name, points, matches, wins],
      ...byRound.map((gains) => gains.get(id)),
    ]),
  ]);
}

/** Each player of a match has three columns, the best placed first. */
export function matchesCsv(party: PartyState): string {
  const matches = matchesOf(party);
  const seats = matches.reduce((most, { players }) => Math.max(most, players.length), 1);
  const forSeats = (cells: (seat: number) => unknown[]): unknown[] =>
    Array.from({ length: seats }, (_, seat) => cells(seat)).flat();
  const seatNames = forSeats((seat) =>
    ['player', 'place', 'points'].map((name) => `${name} ${seat + 1}`),
  );
  return csvOf([
    ['round', 'game', 'match', 'ended', 'score', ...seatNames],
    ...matches.map(({ round, game, matchId, endedAt, players }) => [
      ...[round, game, matchId, new Date(endedAt).toISOString(), players[0]?.score],
      ...forSeats((seat) => [
        players[seat]?.player.name,
        players[seat]?.place,
        players[seat]?.points,
      ]),
    ]),
  ]);
}
