import { localize } from '../language.ts';

export const text = localize(
  {
    myself: 'Myself',
    live: 'live',
    blank: 'blank',
    counts: (live: number, blank: number) => `${live} live · ${blank} blank`,
    hp: (hp: number, max: number) => `${hp} of ${max} hearts`,
    onlyYouKnow: 'Only you know',
    nextIs: 'Next is',
    timeUp: 'Time’s up',
    click: 'Click.',
    again: 'Click. Go again.',
    aimsAt: (name: string, target: string) => `${name} aims at ${target}`,
    aimsAtSelf: (name: string) => `${name} aims at themself`,
    log: {
      load: (live: number, blank: number) => `Loaded ${live} live, ${blank} blank.`,
      timeout: (name: string) => `${name} ran out of time.`,
      shotSelf: (name: string) => `${name} fired at themself:`,
      shot: (name: string, target: string) => `${name} fired at ${target}:`,
    },
  },
  {
    myself: '나에게',
    live: '실탄',
    blank: '공탄',
    counts: (live, blank) => `실탄 ${live} · 공탄 ${blank}`,
    hp: (hp, max) => `하트 ${max}개 중 ${hp}개`,
    onlyYouKnow: '나만 아는 정보',
    nextIs: '다음 탄:',
    timeUp: '시간 초과',
    click: '철컥.',
    again: '철컥. 한 번 더.',
    aimsAt: (name, target) => `${name} 님이 ${target} 님을 겨눕니다`,
    aimsAtSelf: (name) => `${name} 님이 자신을 겨눕니다`,
    log: {
      load: (live, blank) => `실탄 ${live}발, 공탄 ${blank}발을 장전했습니다.`,
      timeout: (name) => `${name} 님이 시간을 넘겼습니다.`,
      shotSelf: (name) => `${name} 님이 자신에게 발사:`,
      shot: (name, target) => `${name} 님이 ${target} 님에게 발사:`,
    },
  },
);
