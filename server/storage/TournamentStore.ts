import type { TableResult } from '../../common/party/standings.ts';
import type { Skill } from '../../common/review.ts';
import type { Database } from './schema.ts';

export interface UnreviewedMatch {
  round: number;
  matchId: string;
}

/** A tournament's matches one by one, and what their reviews add up to. */
export class TournamentStore {
  constructor(private readonly db: Database) {}

  /** The next ones after `afterId`, in the order of their starts. */
  async matchesOf(
    code: string,
    round: number,
    afterId: string,
    limit: number,
  ): Promise<TableResult[]> {
    const rows = await this.db
      .selectFrom('party_matches')
      .select('result')
      .where('party_code', '=', code)
      .where('round', '=', round)
      .where('match_id', '>', afterId)
      .orderBy('match_id')
      .limit(limit)
      .execute();
    return rows.map(({ result }) => JSON.parse(result));
  }

  unreviewed(code: string, limit: number): Promise<UnreviewedMatch[]> {
    return this.db
      .selectFrom('party_matches')
      .select(['round', 'match_id as matchId'])
      .where('party_code', '=', code)
      .where('reviewed', '=', 0)
      .limit(limit)
      .execute();
  }

  /** Adds a match to its players' sums, unless another server already has. */
  addReview(code: string, match: UnreviewedMatch, skills: Map<string, Skill>): Promise<void> {
    return this.db.transaction().execute(async (within) => {
      const { numUpdatedRows } = await within
        .updateTable('party_matches')
        .set({ reviewed: 1 })
        .where('party_code', '=', code)
        .where('round', '=', match.round)
        .where('match_id', '=', match.matchId)
        .where('reviewed', '=', 0)
        .executeTakeFirst();
      if (!numUpdatedRows || skills.size === 0) return;
      // Rows are locked in the order of their ids, so that two servers cannot deadlock.
      const rows = [...skills.keys()].sort().map((id) => {
        const { luck, atStake, lost } = skills.get(id) as Skill;
        return { party_code: code, player_id: id, luck, at_stake: atStake, lost };
      });
      await within
        .insertInto('party_skills')
        .values(rows)
        .onConflict((conflict) =>
          conflict.columns(['party_code', 'player_id']).doUpdateSet((eb) => ({
            luck: eb('party_skills.luck', '+', eb.ref('excluded.luck')),
            at_stake: eb('party_skills.at_stake', '+', eb.ref('excluded.at_stake')),
            lost: eb('party_skills.lost', '+', eb.ref('excluded.lost')),
          })),
        )
        .execute();
    });
  }

  async skillsOf(code: string): Promise<Map<string, Skill>> {
    const rows = await this.db
      .selectFrom('party_skills')
      .selectAll()
      .where('party_code', '=', code)
      .execute();
    return new Map(
      rows.map(({ player_id, luck, at_stake, lost }) => [
        player_id,
        { luck, atStake: at_stake, lost },
      ]),
    );
  }
}
