import type { Bot } from '../../rules.ts';
import type { Strength } from '../../wire.ts';
import { leadersOf } from './rules.ts';
import type { Flip, PlayerMove, View } from './types.ts';

type CardFilter = (owner: number, seat: number, view: View) => boolean;

const anyCard: CardFilter = () => true;
const notOwn: CardFilter = (owner, seat) => owner !== seat;
const bestRivals: CardFilter = (owner, seat, { cards, players }) =>
  leadersOf({ cards, players: players.with(seat, { out: true }) }).includes(owner);

/** A bot that flips one of its preferred cards, or failing that any card that is not its own. */
function botOf(prefers: CardFilter, flipsPerSecond: number): Bot<Flip> {
  return {
    move(view, seat, _secret, seed = 0): PlayerMove {
      const cardsBy = (suits: CardFilter): number[] =>
        view.cards.flatMap((owner, card) => (suits(owner, seat, view) ? card : []));
      const cards = [prefers, notOwn, anyCard].map(cardsBy).find(({ length }) => length > 0) ?? [];
      return { type: 'flip', seat, card: cards[seed % cards.length] ?? 0 };
    },
    pauseMs: () => 1000 / flipsPerSecond,
  };
}

/** No bot clicks faster than a person can aim. */
export const FLIP_BOTS: Record<Strength, Bot<Flip>> = {
  careless: botOf(anyCard, 1.5),
  sensible: botOf(notOwn, 2.5),
  perfect: botOf(bestRivals, 4),
};
