import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  countTurns,
  type Forfeits,
  isEarlyWin,
  noteForfeits,
  type TurnCounts,
} from '../../common/earlyWin.ts';
import { rulesIn } from '../../common/game.ts';
import { SIZES } from '../../common/limits.ts';
import type { Rating } from '../../common/ratings.ts';
import type { MatchStart } from '../../common/record/record.ts';
import { firstStep, nextStep, type Step } from '../../common/replay.ts';
import type { Played, Result, Rules } from '../../common/rules.ts';
import type { MatchLog } from '../../common/wire.ts';
import type { StoredMatch } from '../storage/reads.ts';
import type { ServedGame } from './ServedGame.ts';

/** How long a replay runs before the other tables get their turn. */
const REPLAY_SLICE_MS = 2;

/** A match at one of its steps, which may not be stored yet. */
export interface Position {
  step: Step;
  turns: TurnCounts;
  forfeits: Forfeits;
}

/** A table's current or last match, played under the version of the rules that it started with. */
export class Match implements Position {
  readonly rules: Rules;
  step: Step;
  /** The state that the latest step has changed. */
  stateBefore: Step['state'] | undefined;
  turns: TurnCounts = {};
  forfeits: Forfeits = {};
  /** Whether it has ended with a win that counts in a ranking by wins. */
  isWinCounted = false;
  /** The events of its latest steps. */
  readonly log: MatchLog['steps'];

  constructor(
    game: ServedGame,
    readonly start: MatchStart,
    /** The ratings by seat at the start of the match; null for an unrated match. */
    readonly ratings: Rating[] | null,
  ) {
    this.rules = rulesIn(game, start.rulesVersion);
    this.step = firstStep(this.rules, start);
    this.log = [{ step: 1, events: this.step.events }];
  }

  static async restore(
    game: ServedGame,
    { start, ratings, moves, isWinCounted }: StoredMatch,
  ): Promise<Match> {
    const match = new Match(game, start, ratings);
    let sliceBegan = performance.now();
    for (const move of moves) {
      match.moveTo(match.after(move, nextStep(match.rules, match.step, move)));
      if (performance.now() - sliceBegan < REPLAY_SLICE_MS) continue;
      await nextTurn();
      sliceBegan = performance.now();
    }
    match.isWinCounted = isWinCounted;
    return match;
  }

  get result(): Result | null {
    return this.rules.result(this.step.state);
  }

  get isEarlyWin(): boolean {
    return isEarlyWin(this.rules, this.step, this.turns);
  }

  /** The position after `played`, without changing the match. `step` is the rules' result for that move. */
  after(played: Played, step: Step): Position {
    const turns = countTurns(this.turns, this.rules, [this.step, step], played);
    return { step, turns, forfeits: noteForfeits(this.forfeits, step, turns) };
  }

  moveTo({ step, turns, forfeits }: Position): void {
    this.stateBefore = this.step.state;
    this.step = step;
    this.turns = turns;
    this.forfeits = forfeits;
    if (this.log.push({ step: step.number, events: step.events }) > SIZES.matchLogSteps)
      this.log.shift();
  }
}
