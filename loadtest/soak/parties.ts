import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_NAMES, type GameName } from '../../common/games/index.ts';
import type { Party, PartyMatch } from '../../common/party/wire.ts';
import type { Random } from '../../common/random.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { sameJson } from '../../common/record/sameJson.ts';
import type { Session } from '../../common/wire.ts';
import { Api } from '../bots/Api.ts';
import { wrongPoints } from '../bots/partyPoints.ts';
import { Failure } from '../Failure.ts';
import { nullIfRefused, RETRY_MS, type Soak } from './Soak.ts';
import { playTable } from './tables.ts';
import { Wallet } from './Wallet.ts';

/** An odd number, so that the house plays in a party and a tournament has byes. */
const MEMBERS = 5;
const BEST_OF = 3;
const STREAM_MS = 30_000;

/** Follows the party's stream until its round has ended. */
async function afterRound(soak: Soak, code: string, member: Session): Promise<Party> {
  for (; ; await sleep(RETRY_MS)) {
    const api = new Api((await soak.server.up).url);
    const party = {} as Party;
    try {
      for await (const event of api.partyEvents(member, code, AbortSignal.timeout(STREAM_MS)))
        if (Object.assign(party, event.party).phase !== 'playing') return party;
    } catch {
      // A kill has ended the stream.
    }
  }
}

/** A pairing gives one point, to whoever has won most of its matches or has the bye. */
function wrongPairings(before: Party, after: Party, records: MatchRecord[]): string | null {
  const winnerIds = records.flatMap(({ players, result }) =>
    result.winners.map((seat) => players[seat]?.id),
  );
  const wrong = after.members.find(({ id, points }) => {
    const hasBye = before.pairings.some(({ playerIds }) => sameJson(playerIds, [id]));
    const hasWon = winnerIds.filter((winner) => winner === id).length > BEST_OF / 2;
    const had = before.members.find((member) => member.id === id)?.points ?? 0;
    return points !== had + Number(hasBye || hasWon);
  });
  return wrong ? `The points of ${wrong.id} do not follow from round ${after.round}.` : null;
}

async function wrongPlaces(
  soak: Soak,
  before: Party,
  after: Party,
  records: MatchRecord[],
): Promise<string | null> {
  const route = `parties/${after.code}/matches?round=${after.round}`;
  const { matches } = await soak.call<{ matches: PartyMatch[] }>(route);
  const seen = records.map(({ id, players, places = [] }) => ({
    matchId: id,
    playerIds: players.map((player) => player.id),
    places,
  }));
  return wrongPoints(before, after, matches, seen);
}

function pointsIn({ members }: Party): object {
  return Object.fromEntries(members.map(({ id, points }) => [id, points]));
}

/** New guests play a party with a round of each game, or a Swiss tournament of Roulette. */
export async function playParty(
  soak: Soak,
  random: Random,
  format: 'free' | 'swiss',
): Promise<void> {
  const wallets = await Promise.all(
    Array.from({ length: MEMBERS }, () => Wallet.open(soak, random)),
  );
  const members = wallets.map(({ session }) => session);
  const host = members[0] as Session;
  const isFree = format === 'free';
  const games: GameName[] = isFree ? random.shuffled(GAME_NAMES) : Array(3).fill('roulette');
  const settings = isFree ? {} : { format, bestOf: BEST_OF, rounds: 3, autoStart: false };
  const { code } = await soak.call<{ code: string }>('parties', host, settings);
  const route = `parties/${code}`;
  for (const member of members) await soak.call(`${route}/join`, member, {});

  let points = pointsIn(await soak.call(route));
  const checkKept = (party: Party): void => {
    if (!sameJson(pointsIn(party), points))
      throw new Failure('wrong_points', `The points of party ${code} have changed between rounds.`);
  };
  for (const [at, game] of games.entries()) {
    if (soak.isEnding) break;
    await soak.call(`${route}/chat`, random.pick(members), { text: 'Next round' });
    const before = await soak.call<Party>(`${route}/rounds`, host, { round: at + 1, game });
    checkKept(before);
    const tables = before.tables.map(({ code, playerIds }) => {
      const sessions = members.filter(({ player }) => playerIds.includes(player.id));
      return playTable(soak, random, { game, code, sessions });
    });
    const records = (await Promise.all(tables)).flatMap((table) => table.records);
    const after = await afterRound(soak, code, host);
    const wrong = isFree
      ? await wrongPlaces(soak, before, after, records)
      : wrongPairings(before, after, records);
    if (wrong) throw new Failure('wrong_points', `Party ${code}: ${wrong}`);
    points = pointsIn(after);
    soak.count(isFree ? 'Rounds of parties' : 'Rounds of tournaments');
  }
  await soak.call(`${route}/end`, host, {}).catch(nullIfRefused('party_over'));
  await soak.checkLasting(async () => checkKept(await soak.call(route)));
  // A party pays nothing.
  for (const wallet of wallets) await wallet.check();
}
