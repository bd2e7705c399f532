import type { Sound } from '../../stage/sound.ts';
import { note, ring, thud, tick } from '../../stage/voices.ts';

const horn = (hz: number): Sound[number] => ({
  wave: 'saw',
  hz,
  volume: 0.14,
  attack: 0.04,
  sustain: 0.35,
  release: 0.3,
  filterHz: -1500,
});

export const SOUNDS = {
  pickUp: [
    { wave: 'noise', hz: 500, volume: 0.2, attack: 0.04, release: 0.06, filterHz: -2200 },
    thud(0.13, 300, 0.25, 0.04),
  ],
  turn: [tick(0, 520, 0.25), thud(0.02, 380, 0.15, 0.03)],
  lay: [thud(0, 170, 0.7, 0.09), tick(0, 380, 0.4), ring(0.05, 784, 0.16)],
  declare: [thud(0, 90, 0.9, 0.3), note(0, 233, 0.5), note(0, 165, 0.5)],
  ride: [
    horn(440),
    horn(554),
    {
      wave: 'sine',
      hz: 110,
      volume: 0.25,
      at: 0.3,
      attack: 0.7,
      sustain: 0.5,
      release: 1,
      slide: 0.15,
    },
  ],
  reveal: [ring(0, 659, 0.2), ring(0.09, 784, 0.2), ring(0.18, 988, 0.5)],
} satisfies Record<string, Sound>;
