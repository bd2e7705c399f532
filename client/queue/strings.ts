import { localize } from '../language.ts';

export const text = localize(
  {
    searching: 'Finding an opponent…',
    needs: (game: string, seats: number) => `${game} starts when ${seats} players are in line.`,
    waited: 'Time in line',
    near: 'Looking for someone near your rating.',
    wider: 'Widening the search.',
    noShow: 'Your opponent never arrived, so you are back in line.',
    tableGone: 'That table closed before its match began, so you are back in line.',
    offline: 'The server cannot be reached. Trying again…',
    offer: 'No table has filled yet. Keep waiting, or play the house; that match is not rated.',
    playBot: 'Play the house',
    stopped: 'The search has stopped',
    searchHere: 'Search here',
  },
  {
    searching: '상대를 찾는 중…',
    needs: (game, seats) => `${game}: ${seats}명이 모이면 시작합니다.`,
    waited: '기다린 시간',
    near: '레이팅이 비슷한 상대를 찾고 있습니다.',
    wider: '범위를 넓혀 찾고 있습니다.',
    noShow: '상대가 오지 않아 다시 대기열에 들어왔습니다.',
    tableGone: '대결이 시작되기 전에 테이블이 닫혀 다시 대기열에 들어왔습니다.',
    offline: '서버에 연결할 수 없습니다. 다시 시도하는 중…',
    offer:
      '아직 자리가 차지 않았습니다. 더 기다리거나 봇과 대결할 수 있습니다. 봇과의 대결은 레이팅에 반영되지 않습니다.',
    playBot: '하우스와 대결',
    stopped: '찾기를 멈췄습니다',
    searchHere: '여기서 찾기',
  },
);
