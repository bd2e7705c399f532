import type { Bot } from '../../rules.ts';
import type { Strength } from '../../wire.ts';
import { cardMoves } from './legality.ts';
import { livingAfter } from './seats.ts';
import { animationMs } from './setup.ts';
import type { Standoff } from './types.ts';

/** Plays any legal card half of the time, and fires at anyone. */
const randomBot: Bot<Standoff> = {
  move(view, seat, secret, seed = 0): Standoff['move'] | null {
    const { turn } = view;
    if (view.seats[seat]?.ghost)
      return { type: 'whisper', seat, turn, says: seed % 2 ? 'live' : 'blank' };
    if (view.activeSeat !== seat) return null;
    const cards = seed % 2 ? cardMoves(view, secret?.hand ?? []) : [];
    const targets = livingAfter(view.seats, seat);
    const target = targets[(seed >>> 1) % targets.length] as number;
    return cards[(seed >>> 1) % cards.length] ?? { type: 'fire', seat, turn, target };
  },
  pauseMs: (events, view, seat) => animationMs(events) + (view.activeSeat === seat ? 1200 : 300),
};

export const standoffBots: Record<Strength, Bot<Standoff>> = {
  careless: randomBot,
  sensible: randomBot,
  perfect: randomBot,
};
