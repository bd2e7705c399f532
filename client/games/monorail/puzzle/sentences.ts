// Puts the facts of a puzzle's solution into words. It needs no browser, so that a test can hold it against the rules.
import { tilesIn } from '../../../../common/games/monorail/notation.ts';
import type { Why } from '../../../../common/games/monorail/puzzle.ts';
import type { State } from '../../../../common/games/monorail/types.ts';
import type { Answer } from '../../../puzzles/PuzzleClient.ts';

type TrackAnswer = Answer<State, Why>;
type ForcedWin = Extract<Why, { type: 'forcesWin' }>;

/** Whose turn the losing one is, and how it loses. */
function rivalOf(
  { rival, refutation, refutationCloses }: ForcedWin,
  { state, solution, played }: TrackAnswer,
): { whose: 'yours' | 'played' | 'tempting'; how: keyof typeof LOSSES } {
  const others = rival === played ? 'played' : 'tempting';
  const whose = rival === solution.action ? 'yours' : others;
  if (tilesIn(rival).length === state.pile) return { whose, how: 'emptiesPile' };
  if (refutation === 'declare') return { whose, how: 'leavesNoLoop' };
  return { whose, how: refutationCloses ? 'letsClose' : 'letsWin' };
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

const OWNERS = {
  yours: 'Your turn',
  played: 'The turn from the match',
  tempting: 'The tempting turn',
};

const LOSSES = {
  emptiesPile: 'lays the last tile without closing the loop, and loses',
  leavesNoLoop: 'leaves no loop possible, so your opponent calls it impossible and wins',
  letsClose: 'lets your opponent close the loop at once',
  letsWin: 'hands your opponent a forced win instead',
};

function winInEnglish({ loops, tilesToClose, turns }: ForcedWin): string {
  const left =
    loops > 1
      ? `${loops} loops are possible, and your opponent cannot close one at once`
      : `only one loop is possible, and your opponent cannot lay its last ${tilesToClose} tiles at once`;
  const within =
    turns === 2 ? 'your next turn wins' : `you win within ${(turns ?? 0) - 1} more turns`;
  return `After the best turn ${left}: whatever they do, ${turns ? within : 'you can force a win'}.`;
}

export function inEnglish(why: Why, answer: TrackAnswer): string {
  if (why.type === 'noLoop')
    return `With ${counted(answer.state.pile, 'tile')} left, no loop can pass through every tile that is down. Call it impossible: your opponent then has to close it, and cannot.`;
  if (why.type === 'closesLoop')
    return `The loop can be closed right now with ${counted(tilesIn(answer.solution.best).length, 'tile')}, which wins.`;
  if (why.rival === 'declare')
    return `${winInEnglish(why)} Calling it impossible loses, since your opponent can still build a loop.`;
  const { whose, how } = rivalOf(why, answer);
  return `${winInEnglish(why)} ${OWNERS[whose]} ${LOSSES[how]}.`;
}

const KOREAN_OWNERS: typeof OWNERS = {
  yours: '내가 둔 수는',
  played: '실전의 수는',
  tempting: '솔깃한 수는',
};

const KOREAN_LOSSES: typeof LOSSES = {
  emptiesPile: '순환선 없이 마지막 타일을 놓아 집니다',
  leavesNoLoop: '가능한 순환선을 모두 없애, 상대가 불가능을 선언하고 이깁니다',
  letsClose: '상대가 곧바로 순환선을 완성하게 해 줍니다',
  letsWin: '거꾸로 상대에게 필승을 내줍니다',
};

function winInKorean({ loops, tilesToClose, turns }: ForcedWin): string {
  const left =
    loops > 1
      ? `순환선이 ${loops}개 남지만 상대는 어느 것도 한 번에 완성할 수 없고`
      : `순환선이 하나만 남는데 상대는 모자란 ${tilesToClose}장을 한 번에 놓을 수 없고`;
  const within =
    turns === 2 ? '다음 차례에 내가 이깁니다' : `${(turns ?? 0) - 1}수 안에 내가 이깁니다`;
  return `최선의 수를 두면 가능한 ${left}, 어떻게 두어도 ${turns ? within : '내가 이길 수 있습니다'}.`;
}

export function inKorean(why: Why, answer: TrackAnswer): string {
  if (why.type === 'noLoop')
    return `남은 ${answer.state.pile}장으로는 놓인 타일을 모두 지나는 순환선을 만들 수 없습니다. 불가능을 선언하면 상대가 완성하지 못해 내가 이깁니다.`;
  if (why.type === 'closesLoop')
    return `지금 타일 ${tilesIn(answer.solution.best).length}장으로 순환선을 완성해 이길 수 있습니다.`;
  if (why.rival === 'declare')
    return `${winInKorean(why)} 불가능을 선언하면 상대가 순환선을 완성할 수 있어 집니다.`;
  const { whose, how } = rivalOf(why, answer);
  return `${winInKorean(why)} ${KOREAN_OWNERS[whose]} ${KOREAN_LOSSES[how]}.`;
}
