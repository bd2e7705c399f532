import { GAME_NAMES, GAMES } from '../../common/games/index.ts';
import { Random, streamKey } from '../../common/random.ts';
import type { Field, Results } from '../../common/tournament/format.ts';
import { isTournamentGame, roundsFor } from '../../common/tournament/plan.ts';
import type { TournamentFormat } from '../../common/tournament/wire.ts';
import type { PartyRow, TournamentRow } from '../storage/partyRow.ts';
import type { Round } from './Round.ts';

export const TOURNAMENT_GAMES = GAME_NAMES.filter((name) => isTournamentGame(GAMES[name].rules));

/** Where a tournament stands: what has been decided, and who can play on. */
export class Tournament {
  readonly format: TournamentFormat;
  readonly game: string;
  readonly results: Results;
  readonly roundCount: number;

  constructor(
    private readonly party: PartyRow,
    readonly row: TournamentRow,
    rounds: Round[],
    /** The members who are not sitting out, away or gone. */
    readonly availableIds: string[],
  ) {
    this.format = party.format as TournamentFormat;
    this.game = party.game ?? (TOURNAMENT_GAMES[0] as string);
    this.results = rounds
      .filter(({ isOver }) => isOver)
      .map(({ pairings }) => pairings.map(({ playerIds, points }) => ({ playerIds, points })));
    this.roundCount = row.rounds ?? roundsFor(this.format, availableIds.length);
  }

  get hasStarted(): boolean {
    return this.party.rounds.length > 0;
  }

  /** Whether a newcomer could no longer play. */
  get isClosed(): boolean {
    return this.hasStarted && this.format !== 'swiss';
  }

  /**
   * A knockout also ends early, when double absences have left nobody to meet. That takes one more
   * round, so that the host can first correct them.
   */
  get isComplete(): boolean {
    const { results, format } = this;
    const last = results.at(-1);
    const hasNobodyToMeet = last !== undefined && last.flatMap((one) => one.playerIds).length < 2;
    return results.length >= this.roundCount || (format === 'knockout' && hasNobodyToMeet);
  }

  /** The host of a closed tournament can go on whoever is absent, since their opponents then win. */
  get hasEnoughPlayers(): boolean {
    return this.isClosed || this.availableIds.length >= 2;
  }

  /** What the round after `results` is paired from. The draw is the same on every server. */
  field(results = this.results): Field {
    const random = new Random(streamKey('', [this.party.code, String(results.length + 1)]));
    const availableIds = this.isClosed ? [] : random.shuffled(this.availableIds);
    return { seeds: this.row.seeds, availableIds, results };
  }
}
