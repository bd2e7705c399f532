import { roulette } from '../../../../common/games/roulette/game.ts';
import { actionOf, moversPosition } from '../../../../common/games/roulette/judge.ts';
import {
  type PuzzlePosition,
  stateAt,
  type Why,
} from '../../../../common/games/roulette/puzzle.ts';
import type { Roulette } from '../../../../common/games/roulette/types.ts';
import { localize } from '../../../language.ts';
import type { PuzzleClient } from '../../../puzzles/PuzzleClient.ts';
import { rouletteClient } from '../client.ts';
import { Chances } from './Chances.tsx';
import { factsOf, inEnglish, inKorean } from './sentences.ts';

const sentences = localize(inEnglish, inKorean);

export const roulettePuzzleClient: PuzzleClient<Roulette, PuzzlePosition, Why> = {
  game: roulette,
  client: rouletteClient,
  stateAt,
  actionOf,
  prompt: localize(
    'Find the best move. The first item you use, or shot you fire, is your answer.',
    '최선의 수를 찾으세요. 처음 쓰는 아이템이나 처음 쏘는 한 발이 답이 됩니다.',
  ),
  explain: (why, { state }) => sentences()(factsOf(why, moversPosition(state))),
  Chances,
};
