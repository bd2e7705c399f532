import type { Bot } from '../../rules.ts';
import { itemRefusal } from './legality.ts';
import { atSeat, enemyOf } from './seats.ts';
import { SETUP } from './setup.ts';
import type { Item, Peek, PlayerMove, Roulette, RouletteEvent, View } from './types.ts';

const THINK_MS = 700;

const WATCH_MS: Partial<Record<RouletteEvent['type'], number>> = {
  toss: SETUP.tossMs,
  load: SETUP.loadMs,
  shot: SETUP.shotMs,
  item: 900,
};

/** Rules of thumb: heal, look when in doubt, bomb a likely hit, and keep the turn on a likely blank. */
function move(view: View, seat: number, peek: Peek | null): PlayerMove | null {
  if (view.activeSeat !== seat) return null;
  const { turn } = view;
  const me = atSeat(view.duelists, seat);
  const enemy = atSeat(view.duelists, enemyOf(seat));
  const liveChance = peek ? Number(peek.live) : view.liveLeft / (view.liveLeft + view.blankLeft);

  const wanted: Item[] = ['heal'];
  if (liveChance > 0 && liveChance < 1) wanted.push('search');
  if (liveChance > 0.5 && enemy.hp > 1) wanted.push('bomb');
  for (const item of wanted) {
    const slot = me.items.indexOf(item);
    if (!itemRefusal(me, slot, view)) return { type: 'useItem', seat, slot, turn };
  }

  const target = liveChance < 0.5 ? 'self' : 'enemy';
  return me.aim === target ? { type: 'fire', seat, turn } : { type: 'aim', seat, target };
}

function pauseMs(events: RouletteEvent[]): number {
  return events.reduce((total, event) => total + (WATCH_MS[event.type] ?? 0), THINK_MS);
}

export const rouletteBot: Bot<Roulette> = { move, pauseMs };
