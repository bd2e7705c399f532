// How long Roulette's animations take, and how long the house thinks. Only the public view decides
// either, so that no pause gives away a round or a Search.
import {
  CELEBRATION_MS,
  ITEM_MS,
  isForegone,
  loadTimes,
  SHOT_MS,
  type ShotTimes,
  SWING_MS,
  TIME_UP_MS,
  TOSS_MS,
  totalMs,
} from '../../pace.ts';
import { atSeat } from '../../turns.ts';
import { targetSeat } from './seats.ts';
import { SETUP } from './setup.ts';
import type { Aim, RouletteEvent, View } from './types.ts';

/** Both players' items fly at once. */
export const DEAL_MS = { stagger: 140, flight: 260 };

const THINK_MS = 450;

/** A shot is brisk if the shooter knows its round, unless it could end the match. */
export function shotTimes(before: View, target: Aim): ShotTimes {
  const { duelists, activeSeat, liveLeft, searched } = before;
  const power = atSeat(duelists, activeSeat).bombArmed ? SETUP.bombDamage : 1;
  const couldEnd = liveLeft > 0 && atSeat(duelists, targetSeat(activeSeat, target)).hp <= power;
  return (searched || isForegone(before)) && !couldEnd ? SHOT_MS.brisk : SHOT_MS.tense;
}

function eventMs(event: RouletteEvent, view: View, before?: View): number {
  switch (event.type) {
    case 'toss':
      return totalMs(TOSS_MS);
    case 'load':
      return totalMs(loadTimes(view)) + totalMs(DEAL_MS);
    case 'item':
      return totalMs(ITEM_MS);
    case 'timeout':
      return TIME_UP_MS + SWING_MS;
    case 'shot':
      return totalMs(before ? shotTimes(before, event.target) : SHOT_MS.tense);
    case 'end':
      return CELEBRATION_MS;
    default:
      return 0;
  }
}

/** How long a page takes to show a step's events. A browser test holds the page to it. */
export function animationMs(events: RouletteEvent[], view: View, before?: View): number {
  return events.reduce((total, event) => total + eventMs(event, view, before), 0);
}

/** The house thinks once for each shot, and only if the round is in doubt. It lets the gun finish turning. */
export function thinkMs(events: RouletteEvent[], view: View): number {
  if (events[0]?.type === 'item') return 0;
  return events[0]?.type === 'aim' || isForegone(view) ? SWING_MS : THINK_MS;
}
