import type { Logger } from 'pino';
import { Refusal } from '../../common/refusals.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { Records } from '../records/Records.ts';
import type { Storage } from '../storage/Storage.ts';
import type { ServedGame, ServedGames } from '../table/ServedGame.ts';
import type { PartyState } from './PartyState.ts';
import type { Reviews } from './tournamentView.ts';

/** A party's readers hear of new figures after this many matches. */
const BATCH = 20;

interface Dependencies {
  storage: Pick<Storage, 'tournaments'>;
  records: Records;
  games: ServedGames;
  cluster: Cluster;
  log: Logger;
}

/** Keeps a tournament's accuracy and luck. Whichever server finds a match without them reviews it. */
export class SkillReviews {
  /** The codes of the parties under review. Each takes one match at a time. */
  private readonly running = new Set<string>();
  private isStopped = false;

  constructor(private readonly deps: Dependencies) {}

  /** The figures so far, or null if the party has none. It also starts on those that are missing. */
  async of(party: PartyState): Promise<Reviews | null> {
    const { tournaments } = this.deps.storage;
    const { code } = party.row;
    if (!this.isReviewed(party)) return null;
    // In this order, the sums are complete whenever no match is missing.
    const isReviewing = (await tournaments.unreviewed(code, 1)).length > 0;
    if (isReviewing && !this.running.has(code)) {
      this.running.add(code);
      void this.catchUp(code)
        .catch((error) => this.report(error))
        .finally(() => this.running.delete(code));
    }
    return { isReviewing, skills: await tournaments.skillsOf(code) };
  }

  /** Does not wait for a review, which may be far back in its line. It is made again later. */
  stop(): void {
    this.isStopped = true;
  }

  private isReviewed({ row, tournament }: PartyState): boolean {
    if (!tournament) return false;
    const { analyst, rules } = this.deps.games[tournament.game] as ServedGame;
    const setup = rules.withOptions?.(rules.setup, row.rounds[0]?.options ?? {}) ?? rules.setup;
    return analyst?.reviewsAll === true && analyst.covers(setup);
  }

  private async catchUp(code: string): Promise<void> {
    const { storage, records, cluster } = this.deps;
    for (;;) {
      const matches = await storage.tournaments.unreviewed(code, BATCH);
      if (matches.length === 0) return;
      for (const match of matches) {
        const skills = await records.skills(match.matchId, `party ${code}`).catch((err) => {
          if (err instanceof Refusal) throw err;
          // A match whose review fails is left out, or it would hold up all the others for ever.
          this.report(err);
          return new Map();
        });
        await storage.tournaments.addReview(code, match, skills);
        if (this.isStopped) return;
      }
      cluster.tell('partyChanged', { code });
    }
  }

  /** After a refusal, the party's next reader starts again. */
  private report(err: unknown): void {
    if (err instanceof Refusal || this.isStopped) return;
    this.deps.log.error({ err }, 'A tournament’s review failed');
  }
}
