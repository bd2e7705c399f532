// Drawing and playing cards.
import type { Random } from '../../random.ts';
import { atSeat } from '../../turns.ts';
import { type Draft, reloadIfEmpty, takeRound } from './draft.ts';
import type { Card, CardMove, SeatState } from './types.ts';

function addToHand(holder: SeatState, card: Card): void {
  holder.hand = holder.hand.with(holder.hand.indexOf(''), card);
}

function takeFromHand(holder: SeatState, slot: number): Card {
  const card = holder.hand[slot] as Card;
  holder.hand = holder.hand.with(slot, '');
  return card;
}

/** Returns false if the hand is full, or the match is played without cards. */
export function drawCard({ state }: Draft, seat: number, random: Random): boolean {
  const holder = atSeat(state.seats, seat);
  if (state.setup.deck.length === 0 || !holder.hand.includes('')) return false;
  addToHand(holder, random.pick(state.setup.deck));
  return true;
}

export function playCard(draft: Draft, move: CardMove, random: Random): void {
  const { state, events } = draft;
  const { seat } = move;
  const player = atSeat(state.seats, seat);
  const card = takeFromHand(player, move.slot);
  state.cardsLeft -= 1;
  if (move.faceDown) {
    player.faceDown = card;
    events.push({ type: 'faceDown', seat });
    return;
  }
  switch (card) {
    case 'heal':
      player.hp += 1;
      events.push({ type: 'card', seat, card, hp: player.hp });
      return;
    case 'eject':
      events.push({ type: 'card', seat, card, live: takeRound(draft) === 'live' });
      reloadIfEmpty(draft, random);
      return;
    case 'steal': {
      const target = move.target as number;
      const victim = atSeat(state.seats, target);
      const heldSlots = victim.hand.flatMap((held, slot) => (held ? slot : []));
      addToHand(player, takeFromHand(victim, random.pick(heldSlots)));
      events.push({ type: 'card', seat, card, target });
      return;
    }
    case 'search':
      state.searched = true;
      break;
    case 'bomb':
      state.bombArmed = true;
      break;
    case 'leech':
      state.leechArmed = true;
      break;
    case 'invert':
      state.inverted = !state.inverted;
      state.whispers = [];
      break;
    case 'vest':
    case 'mirror':
      throw new Error(`A ${card} cannot be played face up.`);
  }
  events.push({ type: 'card', seat, card });
}
