// Works a round's points out again, apart from the server's code.
import type { Party, PartyMatch } from '../../common/party/wire.ts';

/** A finished match, as its bots were sent it. The lists are by seat. */
export interface SeenResult {
  matchId: string;
  playerIds: string[];
  places: number[];
}

/** Ten points for beating everyone, with a tie counted as half. */
function pointsAmong(places: number[], own: number): number {
  const worse = places.filter((place) => place > own).length;
  const tied = places.filter((place) => place === own).length - 1;
  return places.length === 1 ? 10 : Math.round(10 * ((worse + tied / 2) / (places.length - 1)));
}

function isAsSeen({ playerIds, places }: SeenResult, { players }: PartyMatch): boolean {
  return playerIds.every((id, seat) =>
    players.some(
      ({ player, place }) => player.id === id && (players.length === 1 || place === places[seat]),
    ),
  );
}

/** What is wrong with the standings after a round that every member has played; null if nothing is. */
export function wrongPoints(
  before: Party,
  after: Party,
  matches: PartyMatch[],
  seen: SeenResult[],
): string | null {
  const isListed = (result: SeenResult): boolean =>
    matches.some((match) => match.matchId === result.matchId && isAsSeen(result, match));
  if (matches.length !== seen.length || !seen.every(isListed))
    return `Round ${after.round} does not list the matches that its bots played.`;

  // The players of a solo game are placed among each other, by score.
  const solos = matches
    .flatMap(({ players }) => (players.length === 1 ? players : []))
    .map((own, _at, all) => {
      const better = all.filter(({ score }) => (score ?? 0) > (own.score ?? 0));
      return { ...own, place: better.length + 1 };
    });
  const fields = [
    solos,
    ...matches.flatMap(({ players }) => (players.length > 1 ? [players] : [])),
  ];
  const due = new Map(
    fields.flatMap((field) => {
      const places = field.map(({ place }) => place);
      return field.map(({ player, place }) => [player.id, pointsAmong(places, place)] as const);
    }),
  );
  const had = new Map(before.members.map(({ id, points }) => [id, points]));
  const wrong = after.members.find(
    ({ id, points, gained }) => gained !== due.get(id) || points - (had.get(id) ?? 0) !== gained,
  );
  return wrong
    ? `The points of ${wrong.name} after round ${after.round} do not follow from their place.`
    : null;
}
