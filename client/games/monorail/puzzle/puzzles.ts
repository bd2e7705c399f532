import { monorail } from '../../../../common/games/monorail/game.ts';
import { actionOf } from '../../../../common/games/monorail/judge.ts';
import {
  type PuzzlePosition,
  stateAt,
  type Why,
} from '../../../../common/games/monorail/puzzle.ts';
import type { Monorail } from '../../../../common/games/monorail/types.ts';
import { localize } from '../../../language.ts';
import type { PuzzleClient } from '../../../puzzles/PuzzleClient.ts';
import { monorailClient } from '../client.ts';
import { inEnglish, inKorean } from './sentences.ts';
import { TurnBrowser } from './TurnBrowser.tsx';

const sentences = localize(inEnglish, inKorean);

export const monorailPuzzleClient: PuzzleClient<Monorail, PuzzlePosition, Why> = {
  game: monorail,
  client: monorailClient,
  stateAt,
  actionOf,
  prompt: localize(
    'Find the winning turn. Ending your turn, or calling it impossible, is your answer.',
    '이기는 수를 찾으세요. 차례를 끝내거나 불가능을 선언하면 답이 됩니다.',
  ),
  explain: (why, answer) => sentences()(why, answer),
  Chances: TurnBrowser,
};
