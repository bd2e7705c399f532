// What the bots saw of one table's matches and were told of their moves, held against the records.
import { type GameName, gameNamed } from '../../common/games/index.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { sameJson } from '../../common/record/sameJson.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import { isBeat } from '../../common/replay.ts';
import type { StateValues } from '../../common/tableState.ts';
import { Failure } from '../Failure.ts';
import { nullIfRefused, type Soak } from './Soak.ts';

export interface SentMove {
  move: object;
  /** False if the link ended first, so that the move may or may not have been made. */
  isAnswered: boolean;
}

type Shown = Pick<StateValues, 'matchId' | 'seedHash' | 'step' | 'events' | 'phase'>;

interface Notes {
  seedHash: string;
  events: Record<number, unknown>;
  /** By seat. */
  sent: SentMove[][];
  wasOver: boolean;
  killsBefore: number;
}

/** Whether `recorded` is every answered move once and in order, with nothing else but unanswered ones. */
export function isAsSent(sent: SentMove[], recorded: object[]): boolean {
  // How many recorded moves the sent ones so far can account for.
  let counts = [0];
  for (const { move, isAnswered } of sent) {
    const made = counts.filter((count) => sameJson(recorded[count], move)).map((at) => at + 1);
    counts = isAnswered ? made : [...new Set([...counts, ...made])];
  }
  return counts.includes(recorded.length);
}

export class MatchNotes {
  private readonly matches = new Map<string, Notes>();
  private readonly moveTypes: string[];

  constructor(
    private readonly soak: Soak,
    readonly game: GameName,
  ) {
    // A table pauses a run by itself when its player drops.
    this.moveTypes = Object.keys(gameNamed(game).formats.moves).filter((type) => type !== 'pause');
  }

  noteState({ matchId, seedHash, step, events, phase }: Shown): void {
    if (phase === 'waiting') return;
    const killsBefore = this.soak.server.kills;
    const fresh = { seedHash, events: {}, sent: [], wasOver: false, killsBefore };
    const notes: Notes = this.matches.get(matchId) ?? fresh;
    this.matches.set(matchId, notes);
    // The first sight counts, since a step that was lost would be shown again with other events.
    notes.events[step] ??= events;
    notes.wasOver ||= phase === 'over';
  }

  noteMove(matchId: string, seat: number, type: string, sent: SentMove): void {
    const notes = this.matches.get(matchId);
    if (!notes || !this.moveTypes.includes(type)) return;
    notes.sent[seat] ??= [];
    notes.sent[seat].push(sent);
  }

  /** Once the table is done: checks each match that was seen, and gives the records. */
  async check(): Promise<MatchRecord[]> {
    const { soak, game } = this;
    const records: MatchRecord[] = [];
    for (const [id, notes] of this.matches) {
      const record = await this.recordOf(id);
      // Flip Card stores a round only at its end.
      if (!record && game === 'flip' && !notes.wasOver && soak.server.kills > notes.killsBefore) {
        soak.count('Rounds of flip that a kill made void');
        continue;
      }
      if (!record) throw new Failure('lost_match', `Match ${id} of ${game} has no record.`);
      this.checkRecord(record, notes);
      await soak.checkLasting(async () => {
        if (!sameJson(await this.recordOf(id), record))
          throw new Failure('lost_match', `The record of match ${id} has changed or gone.`);
      });
      const review = await soak.call(`matches/${id}/review`).catch(nullIfRefused('no_review'));
      if (review) soak.count('Reviews');
      soak.recordBytes += JSON.stringify([record, review]).length;
      soak.count(`Matches of ${game}`);
      records.push(record);
    }
    return records;
  }

  private recordOf(id: string): Promise<MatchRecord | null> {
    return this.soak.call<MatchRecord>(`matches/${id}`).catch(nullIfRefused('no_such_match'));
  }

  private checkRecord(record: MatchRecord, { seedHash, events, sent }: Notes): void {
    const { id, game, steps, players } = record;
    const moves = steps
      .flatMap(({ move }) => (move && isBeat(move) ? move.moves : (move ?? [])))
      .filter(({ type }) => this.moveTypes.includes(type));
    for (const seat of players.keys()) {
      const ownSent = sent[seat];
      const own = moves.filter((move) => 'seat' in move && move.seat === seat);
      if (ownSent && !isAsSent(ownSent, own))
        throw new Failure(
          'wrong_moves',
          `Match ${id} of ${game} records ${JSON.stringify(own)}, but seat ${seat} sent ${JSON.stringify(ownSent)}.`,
        );
    }
    try {
      verifyRecord(record, { seedHash, events, nonce: null, seat: -1, secrets: [] });
    } catch (error) {
      throw new Failure('wrong_record', `Match ${id} of ${game}: ${(error as Error).message}`);
    }
    this.soak.count('Answered moves', sent.flat().filter(({ isAnswered }) => isAnswered).length);
    this.soak.count('Steps that were shown', Object.keys(events).length);
  }
}
