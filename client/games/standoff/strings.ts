import { localize } from '../../language.ts';

export const text = localize(
  {
    title: 'Standoff',
    summary: '2–8 players',
    tagline: 'One revolver, secret cards, and ghosts who may lie.',
    endings: { knockout: (_losers: string) => 'Nobody else is left standing.' },
  },
  {
    title: '스탠드오프',
    summary: '2–8명',
    tagline: '리볼버 하나, 비밀 카드, 그리고 거짓말하는 유령.',
    endings: { knockout: () => '마지막 한 사람만 남았습니다.' },
  },
);
