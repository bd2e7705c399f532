// The thread that replays and reviews finished matches.
import { type GameName, rulesOf } from '../../common/games/index.ts';
import { recordOf } from '../../common/record/record.ts';
import { type Review, reviewMatch, type Skill, skillsIn } from '../../common/review.ts';
import { answerInThread } from '../base/Thread.ts';
import type { RecordFunctions } from '../records/Records.ts';
import type { FinishedMatch } from '../storage/TableRows.ts';
import { serveGame } from './served.ts';

function encode(value: object): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

async function reviewOf({ start, moves }: FinishedMatch): Promise<Review | null> {
  const { analyst } = serveGame(start.game as GameName);
  if (!analyst?.covers(start.setup)) return null;
  return reviewMatch(rulesOf(start), await analyst.judge(), start, moves);
}

const functions: RecordFunctions = {
  record(json): Uint8Array {
    const { start, moves, end }: FinishedMatch = JSON.parse(json);
    return encode(recordOf(start, moves, end));
  },
  async review(json): Promise<Uint8Array | null> {
    const review = await reviewOf(JSON.parse(json));
    return review && encode(review);
  },
  async skills(json): Promise<Map<string, Skill>> {
    const match: FinishedMatch = JSON.parse(json);
    const review = await reviewOf(match);
    const skills = review ? skillsIn(review) : [];
    return new Map(skills.map((skill, seat) => [match.start.players[seat]?.id ?? '', skill]));
  },
};

answerInThread(functions);
