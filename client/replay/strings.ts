import { localize } from '../language.ts';

export interface Split {
  name: string;
  other: string;
  verdict: 'luckyWin' | 'skilledWin' | 'unluckyLoss' | 'outplayed' | 'unfinished';
  /** Points of winning chance, each with its sign. */
  luck: string;
  own: string;
  others: string;
}

const VERDICTS: Record<Split['verdict'], string> = {
  luckyWin: 'won mostly by luck',
  skilledWin: 'won mostly by skill',
  unluckyLoss: 'lost mostly to bad luck',
  outplayed: 'lost mostly to mistakes',
  unfinished: 'did not finish',
};

const KOREAN_VERDICTS: typeof VERDICTS = {
  luckyWin: '주로 운으로 이겼습니다',
  skilledWin: '주로 실력으로 이겼습니다',
  unluckyLoss: '주로 운이 나빠서 졌습니다',
  outplayed: '주로 실수 때문에 졌습니다',
  unfinished: '대결을 끝내지 못했습니다',
};

export const text = localize(
  {
    backToTable: 'Back to the table',
    loading: 'Fetching the match…',
    failed: 'This match cannot be shown',
    play: 'Play',
    pause: 'Pause',
    back: 'Step back',
    forward: 'Step forward',
    position: 'Position in the match',
    stepOf: (step: number, steps: number) => `Step ${step} of ${steps}`,
    moves: 'Moves',
    deleted: 'Deleted player',
    split: ({ name, other, verdict, luck, own, others }: Split) =>
      `${name} ${VERDICTS[verdict]}: from an even 50% chance, luck was worth ${luck} points, ${name}’s mistakes ${own} and ${other}’s ${others}.`,
    accuracy: 'accuracy',
    graph: (name: string) => `${name}’s winning chance`,
    decisions: 'Decisions',
    onlyMistakes: 'Mistakes only',
    noMistakes: 'Nobody made a mistake.',
    noDecisions: 'The match ended before anyone decided anything.',
    best: 'best move',
    better: (action: string, chance: string, taken: string) =>
      `Best: ${action}, for ${chance} instead of ${taken}`,
    timedOut: 'out of time',
    actions: { forfeit: 'Gave the match up', playOn: 'Play on' } as Record<string, string>,
  },
  {
    backToTable: '테이블로',
    loading: '대결을 불러오는 중…',
    failed: '이 대결을 보여 줄 수 없습니다',
    play: '재생',
    pause: '일시 정지',
    back: '한 수 뒤로',
    forward: '한 수 앞으로',
    position: '대결 위치',
    stepOf: (step, steps) => `${steps}단계 중 ${step}단계`,
    moves: '진행',
    deleted: '삭제된 플레이어',
    split: ({ name, other, verdict, luck, own, others }) =>
      `${name} 님은 ${KOREAN_VERDICTS[verdict]}: 승률 50%에서 운이 ${luck}%p, 본인의 실수가 ${own}%p, ${other} 님의 실수가 ${others}%p였습니다.`,
    accuracy: '정확도',
    graph: (name) => `${name} 님의 승률`,
    decisions: '선택',
    onlyMistakes: '실수만 보기',
    noMistakes: '아무도 실수하지 않았습니다.',
    noDecisions: '선택할 틈도 없이 끝난 대결입니다.',
    best: '최선',
    better: (action, chance, taken) => `최선: ${action} (승률 ${taken} 대신 ${chance})`,
    timedOut: '시간 초과',
    actions: { forfeit: '대결 포기', playOn: '계속하기' },
  },
);
