import type { Party } from '../../../common/party/wire.ts';

/**
 * What the room may know of the round on show. Only `revealed` tables have a score, and the
 * standings stay as they were `shown`, since a review can arrive before its match's last shot is seen.
 */
export function withoutSpoilers(heard: Party, shown: Party, revealed: string[]): Party {
  const base = heard.phase === 'playing' ? heard : shown;
  const earlier = new Map(shown.members.map((member) => [member.id, member]));
  return {
    ...base,
    tables: heard.tables,
    members: base.members.map((member) => {
      const { accuracy, luck } = earlier.get(member.id) ?? {};
      return { ...member, accuracy, luck };
    }),
    pairings: heard.pairings.map((pairing) =>
      !pairing.table || revealed.includes(pairing.table)
        ? pairing
        : { ...pairing, wins: [0, 0], points: [0, 0], ending: null },
    ),
  };
}
