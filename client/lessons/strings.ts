import { localize } from '../language.ts';

export const text = localize(
  {
    title: (game: string) => `Learn ${game}`,
    learner: 'Newcomer',
    progress: (stage: number, stages: number) => `Stage ${stage} of ${stages}`,
    use: (control: string) => `Use this button: ${control}`,
    next: 'Next',
    skip: 'Skip',
    endTitle: 'Ready for a real match?',
    play: 'Play a real match',
    again: 'Start over',
  },
  {
    title: (game) => `${game} 배우기`,
    learner: '새내기',
    progress: (stage, stages) => `${stages}단계 중 ${stage}단계`,
    use: (control) => `누를 버튼: ${control}`,
    next: '다음',
    skip: '건너뛰기',
    endTitle: '이제 실전입니다',
    play: '실전 시작하기',
    again: '처음부터',
  },
);
