import { QUEUE } from '../../common/limits.ts';

export interface Candidate {
  rating: number;
  since: number;
}

function acceptedGap({ since }: Candidate, now: number): number {
  const waitedMs = now - since;
  if (waitedMs >= QUEUE.anyoneAfterMs) return Number.POSITIVE_INFINITY;
  return QUEUE.firstGap + (QUEUE.gapPerSecond * waitedMs) / 1000;
}

/** For this player, the nearest others who all accept the group's spread in rating. */
function groupAround<T extends Candidate>(
  first: T,
  others: T[],
  seats: number,
  now: number,
): T[] | null {
  const distance = (other: T): number => Math.abs(other.rating - first.rating);
  const group = [first];
  for (const other of others.toSorted((one, two) => distance(one) - distance(two))) {
    if (group.length === seats) break;
    const ratings = [...group, other].map(({ rating }) => rating);
    const spread = Math.max(...ratings) - Math.min(...ratings);
    if ([...group, other].every((member) => spread <= acceptedGap(member, now))) group.push(other);
  }
  return group.length === seats ? group : null;
}

/** Splits a queue into full tables. The player who has waited longest is matched first. */
export function formGroups<T extends Candidate>(
  line: T[],
  seats: number,
  now: number,
  suit: (one: T, other: T) => boolean = () => true,
): T[][] {
  let waiting = line.toSorted((one, other) => one.since - other.since);
  const groups: T[][] = [];
  for (let first = waiting.shift(); first; first = waiting.shift()) {
    const chooser = first;
    const group = groupAround(
      first,
      waiting.filter((other) => suit(chooser, other)),
      seats,
      now,
    );
    if (!group) continue;
    groups.push(group);
    waiting = waiting.filter((candidate) => !group.includes(candidate));
  }
  return groups;
}
