import { localize } from '../../language.ts';

export const optionText = localize(
  {
    heartsLabel: 'Hearts',
    hearts: (count: number) => `${count} ${count === 1 ? 'heart' : 'hearts'}`,
    usualHearts: 'Usual hearts',
    usualHint: (two: number, four: number, more: number) =>
      `Usual hearts are ${two} each for two players, ${four} for three or four, and ${more} for more.`,
    cardsLabel: 'Cards that are dealt',
    allCards: 'all cards',
    someCards: (count: number) => `${count} kinds of card`,
    noCards: 'no cards',
    ghosts: 'ghosts',
    noGhosts: 'no ghosts',
    ghostsLabel: 'Whoever is out plays on as a ghost',
  },
  {
    heartsLabel: '하트',
    hearts: (count) => `하트 ${count}개`,
    usualHearts: '인원에 맞춘 하트',
    usualHint: (two, four, more) =>
      `인원에 맞추면 하트는 2명일 때 ${two}개, 3~4명일 때 ${four}개, 그보다 많으면 ${more}개입니다.`,
    cardsLabel: '나눠 줄 카드',
    allCards: '모든 카드',
    someCards: (count) => `카드 ${count}종`,
    noCards: '카드 없음',
    ghosts: '유령 있음',
    noGhosts: '유령 없음',
    ghostsLabel: '탈락하면 유령이 되어 계속하기',
  },
);
