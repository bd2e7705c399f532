import type { Sound } from '../../stage/sound.ts';
import { note, ring, thud } from '../../stage/voices.ts';

const snap = (volume: number): Sound[number] => ({
  wave: 'noise',
  hz: 700,
  volume,
  attack: 0.008,
  release: 0.035,
  filterHz: 2200,
});

export const SOUNDS = {
  ownFlip: [snap(0.4), thud(0.02, 240, 0.3, 0.04), ring(0.01, 988, 0.07)],
  otherFlip: [snap(0.14)],
  count: [note(0, 440, 0.1)],
  go: [note(0, 880, 0.4), ring(0, 1760, 0.3)],
  lastSeconds: [ring(0, 1320, 0.06)],
  timeUp: [ring(0, 1568, 0.8), ring(0, 2093, 0.6), ring(0.12, 1568, 0.9)],
} satisfies Record<string, Sound>;
