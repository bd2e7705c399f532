import type { Logger } from 'pino';
import { Refusal } from '../../common/refusals.ts';
import type { Analyst, Skill } from '../../common/review.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { Storage } from '../storage/Storage.ts';
import type { ServedGame, ServedGames } from '../table/ServedGame.ts';
import type { PartyState } from './PartyState.ts';
import type { Reviews } from './tournamentView.ts';

/** A party's readers hear of new figures after this many matches. */
const BATCH = 20;

type SkillAnalyst = Required<Pick<Analyst, 'skills'>>;

interface Dependencies {
  storage: Pick<Storage, 'tournaments' | 'finishedMatch'>;
  games: ServedGames;
  cluster: Cluster;
  log: Logger;
}

/** Keeps a tournament's accuracy and luck. Whichever server finds a match without them reviews it. */
export class SkillReviews {
  /** By code, the work under way. It takes one match at a time, so that parties take turns. */
  private readonly running = new Map<string, Promise<void>>();
  private isStopped = false;

  constructor(private readonly deps: Dependencies) {}

  /** The figures so far, or null if the party has none. It also starts on those that are missing. */
  async of(party: PartyState): Promise<Reviews | null> {
    const { tournaments } = this.deps.storage;
    const { code } = party.row;
    const analyst = this.analystOf(party);
    if (!analyst) return null;
    // In this order, the sums are complete whenever no match is missing.
    const isReviewing = (await tournaments.unreviewed(code, 1)).length > 0;
    if (isReviewing && !this.running.has(code))
      this.running.set(
        code,
        this.catchUp(code, analyst)
          .catch((error) => this.report(error))
          .finally(() => this.running.delete(code)),
      );
    return { isReviewing, skills: await tournaments.skillsOf(code) };
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.running.values());
  }

  private analystOf({ row, tournament }: PartyState): SkillAnalyst | null {
    if (!tournament) return null;
    const { analyst, rules } = this.deps.games[tournament.game] as ServedGame;
    const setup = rules.withOptions?.(rules.setup, row.rounds[0]?.options ?? {}) ?? rules.setup;
    return analyst?.skills && analyst.covers(setup) ? { skills: analyst.skills } : null;
  }

  private async catchUp(code: string, analyst: SkillAnalyst): Promise<void> {
    const { storage, cluster } = this.deps;
    for (;;) {
      const matches = await storage.tournaments.unreviewed(code, BATCH);
      if (matches.length === 0) return;
      for (const match of matches) {
        if (this.isStopped) return;
        const skills = await this.skillsIn(match.matchId, analyst);
        await storage.tournaments.addReview(code, match, skills);
      }
      cluster.tell('partyChanged', { code });
    }
  }

  private async skillsIn(matchId: string, analyst: SkillAnalyst): Promise<Map<string, Skill>> {
    const match = await this.deps.storage.finishedMatch(matchId);
    if (!match) return new Map();
    const skills = await analyst.skills(match.start, match.moves as Move<GameTypes>[]);
    return new Map(match.start.players.map(({ id }, seat) => [id, skills[seat] as Skill]));
  }

  /** The party's next reader starts again. */
  private report(err: unknown): void {
    if (!(err instanceof Refusal)) this.deps.log.error({ err }, 'A tournament’s review failed');
  }
}
