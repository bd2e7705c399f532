// Starting and ending a party's rounds.
import { isDeepStrictEqual } from 'node:util';
import { SIZES } from '../../common/limits.ts';
import { seatMembers, surpriseGame } from '../../common/party/seating.ts';
import { Random, streamKey } from '../../common/random.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Player } from '../../common/wire.ts';
import { randomCode } from '../base/randomCode.ts';
import type { PartyRow, RoundRow } from '../storage/partyRow.ts';
import type { TableRow } from '../storage/tableRow.ts';
import { parseOptions } from '../table/requests.ts';
import type { ServedGame, ServedGames } from '../table/ServedGame.ts';
import { withStock } from '../table/seating.ts';
import { withEnoughPlayers } from '../table/seats.ts';
import type { PartyState } from './PartyState.ts';

export interface RoundRequest {
  round: number;
  game?: string;
  options?: object;
}

/** A party's next row, and the tables that open with it. */
export interface PartyChange {
  row: PartyRow;
  tables?: TableRow[];
}

function playingMembers(party: PartyState): Player[] {
  return party.row.members.flatMap((member) =>
    party.statusOf(member) === 'playing' ? (party.players.get(member.id) ?? []) : [],
  );
}

/** Whether the request names no game and no options other than this round's. */
function isRepeatOf(
  last: RoundRow,
  { game = last.game, options }: RoundRequest,
  games: ServedGames,
): boolean {
  if (game !== last.game) return false;
  return (
    !options || isDeepStrictEqual(parseOptions(games[game] as ServedGame, options), last.options)
  );
}

/** A repeat of the last request changes nothing. */
export function withNextRound(
  party: PartyState,
  request: RoundRequest,
  { games, newSeed }: { games: ServedGames; newSeed(): string },
): PartyChange {
  const { row } = party;
  const { round } = request;
  const last = row.rounds.at(-1);
  if (last && round === row.rounds.length && isRepeatOf(last, request, games)) return { row };
  if (round !== row.rounds.length + 1) throw new Refusal('stale_round');
  if (party.running) throw new Refusal('round_running');
  if (round > SIZES.roundsPerParty) throw new Refusal('too_many_rounds');
  const players = new Map(playingMembers(party).map((player) => [player.id, player]));
  if (players.size === 0) throw new Refusal('nobody_playing');

  const random = new Random(streamKey('', [row.code, String(round)]));
  const seatRanges = Object.values(games).map(({ name, rules }) => [name, rules.seats]);
  const played = row.rounds.map(({ game }) => game);
  const name =
    request.game ??
    row.game ??
    surpriseGame(Object.fromEntries(seatRanges), players.size, played, random);
  const game = games[name] as ServedGame;
  const options = parseOptions(game, request.options ?? {});
  const lastTables = party.rounds.at(-1)?.tables.map(({ seatedIds }) => seatedIds) ?? [];

  const tables = seatMembers([...players.keys()], game.rules.seats, lastTables, random).map(
    (ids): TableRow => ({
      code: randomCode(),
      game: name,
      visibility: 'private',
      hostId: '',
      seats: withEnoughPlayers(
        ids.map((id) =>
          withStock(game, { player: players.get(id) as Player, nonce: null, rating: 0 }),
        ),
        game.rules,
      ),
      nextSeed: newSeed(),
      settings: {
        quick: false,
        party: { code: row.code, round },
        clockFactor: 1,
        options,
        removedIds: [],
      },
    }),
  );
  return {
    row: { ...row, rounds: [...row.rounds, { game: name, options, cutTables: [] }] },
    tables,
  };
}

/** The row with the running round cut short, if there is one. */
export function withRoundEnded({ running }: PartyState, row: PartyRow): PartyRow {
  const last = row.rounds.at(-1);
  if (!running || !last) return row;
  const cutTables = running.runningTables.map(({ code }) => code);
  return { ...row, rounds: row.rounds.with(-1, { ...last, cutTables }) };
}

export function ended(party: PartyState, row = party.row): PartyRow {
  return { ...withRoundEnded(party, row), isOver: true };
}
