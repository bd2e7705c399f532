// What a tournament adds to its party's view.
import type { Party, PartyMember, PartyTable } from '../../common/party/wire.ts';
import { accuracyOf, type Skill } from '../../common/review.ts';
import { pointsOf, winnerOf } from '../../common/tournament/format.ts';
import { type Standing, standingsOf } from '../../common/tournament/formats.ts';
import { skillAwards } from '../../common/tournament/skill.ts';
import type { Pairing } from '../../common/tournament/wire.ts';
import type { PartyState } from './PartyState.ts';
import type { Tournament } from './Tournament.ts';

export interface Reviews {
  skills: ReadonlyMap<string, Skill>;
  isReviewing: boolean;
}

interface Extras {
  /** Null in a game without accuracy and luck. */
  reviews: Reviews | null;
  nextPairings: string[][];
  now: number;
}

function ranked(
  members: PartyMember[],
  tournament: Tournament,
  { reviews }: Extras,
): PartyMember[] {
  const { format, row, results } = tournament;
  const ids = members.map(({ id }) => id);
  const standings = standingsOf(format, ids, { seeds: row.seeds, results });
  const gains = pointsOf(results.slice(-1));
  const order = ({ seed }: PartyMember): number => seed ?? row.seeds.length + 1;
  return members
    .map((member, at) => {
      const skill = reviews?.skills.get(member.id);
      return Object.assign({}, member, standings[at] as Standing, {
        gained: gains.get(member.id) ?? null,
        accuracy: skill ? accuracyOf(skill) : null,
        luck: skill?.luck ?? null,
      });
    })
    .sort((one, other) => one.rank - other.rank || order(one) - order(other));
}

/** The top table is the one whose players stand highest together. */
function topFirst(tables: PartyTable[], pairings: Pairing[], members: PartyMember[]): PartyTable[] {
  const positions = new Map(members.map(({ id }, at) => [id, at]));
  const byCode = new Map(tables.map((table) => [table.code, table]));
  const depth = ({ playerIds }: Pairing): number =>
    playerIds.reduce((sum, id) => sum + (positions.get(id) ?? members.length), 0);
  return pairings
    .toSorted((one, other) => depth(one) - depth(other))
    .flatMap((pairing) => {
      const [table, winnerId] = [byCode.get(pairing.table ?? ''), winnerOf(pairing)];
      return table ? { ...table, winnerIds: winnerId ? [winnerId] : [] } : [];
    });
}

export function tournamentView(
  view: Party,
  { rounds }: PartyState,
  tournament: Tournament,
  extras: Extras,
): Party {
  const { reviews, nextPairings, now } = extras;
  const { format, game, roundCount } = tournament;
  const { bestOf, autoStart, nextRoundAt } = tournament.row;
  const members = ranked(view.members, tournament, extras);
  const pairings = rounds.at(-1)?.pairings ?? [];
  const skills = members.flatMap(({ id }): [string, Skill][] => {
    const skill = reviews?.skills.get(id);
    return skill ? [[id, skill]] : [];
  });
  const [hasSkill, isReviewing] = [reviews !== null, reviews?.isReviewing ?? false];
  const isCountingDown = view.phase === 'between' && nextRoundAt !== null;
  return {
    ...view,
    members,
    tables: topFirst(view.tables, pairings, members),
    superlatives: view.phase === 'over' && !isReviewing ? skillAwards(skills) : [],
    tournament: { game, rounds: roundCount, bestOf, autoStart, hasSkill, isReviewing },
    pairings,
    bracket: format === 'knockout' ? rounds.slice(0, -1).map((round) => round.pairings) : [],
    nextPairings,
    nextRoundInMs: isCountingDown ? Math.max(0, nextRoundAt - now) : null,
  };
}
