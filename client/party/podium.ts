import type { Party, PartyMember } from '../../common/party/wire.ts';
import { countPoints } from './strings.ts';
import { roundReached } from './tournament/names.ts';

export interface PodiumStep {
  rank: number;
  members: PartyMember[];
  /** Their points, or in a knockout the round that they reached. */
  result: string;
}

/** The first three ranks. There is no podium if nobody has scored, and no place on it without taking part. */
export function podiumOf(party: Party): PodiumStep[] {
  if (!party.members.some(({ points }) => points > 0)) return [];
  const placed = party.members.filter(({ points, matches }) => points > 0 || matches > 0);
  return [1, 2, 3].flatMap((rank) => {
    const members = placed.filter((member) => member.rank === rank);
    const [first] = members;
    if (!first) return [];
    const result =
      party.format === 'knockout' ? roundReached(party, first) : countPoints()(first.points);
    return { rank, members, result };
  });
}
