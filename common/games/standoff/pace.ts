// How long Standoff's animations take. Only the public view decides it.
import {
  isForegone,
  loadTimes,
  NOTCH_MS,
  SHOT_MS,
  type ShotTimes,
  SWING_MS,
  totalMs,
} from '../../pace.ts';
import { atSeat } from '../../turns.ts';
import { leadInMs, SETUP } from './setup.ts';
import type { StandoffEvent, View } from './types.ts';

/** A shot is brisk if the counts tell its round, unless that could meet a face-down card or take a last heart. */
export function shotTimes(before: View, target: number): ShotTimes {
  if (!isForegone(before)) return SHOT_MS.tense;
  const isLive = before.liveLeft > 0 !== before.inverted;
  const { hp, hasFaceDown } = atSeat(before.seats, target);
  const isCovered = hasFaceDown && target !== before.activeSeat;
  const couldPutOut = hp <= (before.bombArmed ? SETUP.bombDamage : 1);
  return isLive && (isCovered || couldPutOut) ? SHOT_MS.tense : SHOT_MS.brisk;
}

function eventMs(event: StandoffEvent, view: View, before?: View): number {
  if (event.type === 'load') return totalMs(loadTimes(view));
  if (event.type !== 'shot') return leadInMs([event]);
  const times = before ? shotTimes(before, event.target) : SHOT_MS.tense;
  // A live round's aftermath is the events that follow it.
  return SWING_MS + totalMs(event.live ? { ...times, aftermath: NOTCH_MS } : times);
}

/** How long a page takes to show a step's events. A browser test holds the page to it. */
export function animationMs(events: StandoffEvent[], view: View, before?: View): number {
  return events.reduce((total, event) => total + eventMs(event, view, before), 0);
}
