import type { Sound } from '../stage/sound.ts';
import { note, ring, thud, tick } from '../stage/voices.ts';

const BANG: Sound = [
  { wave: 'noise', hz: 900, volume: 0.6, sustain: 0.01, release: 0.09 },
  { wave: 'noise', hz: 300, volume: 1.2, sustain: 0.03, release: 0.55, filterHz: -900 },
  thud(0, 110, 0.7, 0.28),
];

export const REVOLVER_SOUNDS = {
  round: [tick(0, 600, 0.3), ring(0, 1320, 0.06)],
  chambered: [tick(0, 400), thud(0, 260, 0.35, 0.05)],
  spin: Array.from({ length: 16 }, (_, index) =>
    tick(0.8 * (index / 16) ** 2 + index * 0.006, 700, 0.35),
  ),
  quickSpin: Array.from({ length: 7 }, (_, index) => tick(0.007 * index * (index + 1), 700, 0.35)),
  deal: [
    { wave: 'noise', hz: 500, volume: 0.25, attack: 0.03, release: 0.05, filterHz: -2500 },
    thud(0.06, 200, 0.3, 0.05),
  ],
  swing: [{ wave: 'noise', hz: 400, volume: 0.3, attack: 0.09, release: 0.16, filterHz: -700 }],
  cock: [
    tick(0, 500),
    tick(0.16, 650),
    tick(0.32, 400, 0.8),
    thud(0.42, 62, 0.9, 0.12),
    thud(0.62, 56, 0.7, 0.14),
  ],
  quickCock: [tick(0, 500), tick(0.08, 400, 0.8)],
  bang: BANG,
  blast: [
    ...BANG,
    { wave: 'noise', hz: 200, volume: 1.3, at: 0.06, sustain: 0.12, release: 0.9, filterHz: -320 },
  ],
  heartbreak: [ring(0.18, 1480, 0.1), ring(0.24, 1110, 0.1), ring(0.31, 740, 0.25)],
  // A dry click, and then a breath.
  click: [
    tick(0, 800, 0.9),
    thud(0, 420, 0.3, 0.03),
    { wave: 'noise', hz: 600, volume: 0.2, at: 0.22, attack: 0.16, release: 0.5, filterHz: -1100 },
  ],
  notch: [tick(0, 600, 0.35), tick(0.11, 450)],
  heal: [note(0, 523), note(0.08, 659), note(0.16, 784), ring(0.24, 1568, 0.4)],
  search: [
    { wave: 'sine', hz: 620, volume: 0.3, attack: 0.08, release: 0.25, slide: 1.5 },
    ring(0.3, 1245, 0.4),
  ],
  bomb: [
    {
      wave: 'noise',
      hz: 900,
      volume: 0.25,
      attack: 0.02,
      sustain: 0.2,
      release: 0.25,
      filterHz: 4000,
    },
    thud(0, 130, 0.7, 0.2),
  ],
  timeUp: [note(0, 330, 0.1), note(0.16, 247, 0.3)],
} satisfies Record<string, Sound>;
