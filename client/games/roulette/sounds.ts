import type { Sound } from '../../stage/sound.ts';

type Voice = Sound[number];

/** A small piece of metal meeting another. */
const tick = (at: number, hz: number, volume = 0.5): Voice => ({
  wave: 'noise',
  hz,
  volume,
  at,
  release: 0.018,
  filterHz: 1800,
});
const note = (at: number, hz: number, release = 0.25): Voice => ({
  wave: 'triangle',
  hz,
  volume: 0.4,
  at,
  sustain: 0.03,
  release,
});
const ring = (at: number, hz: number, release: number): Voice => ({
  wave: 'sine',
  hz,
  volume: 0.22,
  at,
  release,
});
const thud = (at: number, hz: number, volume: number, release: number): Voice => ({
  wave: 'sine',
  hz,
  volume,
  at,
  release,
  slide: -0.25,
});

const BANG: Sound = [
  { wave: 'noise', hz: 900, volume: 0.6, sustain: 0.01, release: 0.09 },
  { wave: 'noise', hz: 300, volume: 1.2, sustain: 0.03, release: 0.55, filterHz: -900 },
  thud(0, 110, 0.7, 0.28),
];

export const SOUNDS = {
  toss: [ring(0, 2350, 0.9), ring(0, 3520, 0.6), tick(0, 900)],
  coinLands: [tick(0, 700), ring(0, 1760, 0.2), tick(0.09, 800, 0.3), ring(0.09, 1760, 0.35)],
  round: [tick(0, 600, 0.3), ring(0, 1320, 0.06)],
  chambered: [tick(0, 400), thud(0, 260, 0.35, 0.05)],
  spin: Array.from({ length: 16 }, (_, index) =>
    tick(0.8 * (index / 16) ** 2 + index * 0.006, 700, 0.35),
  ),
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
  yourTurn: [ring(0, 880, 0.12), ring(0.09, 1320, 0.25)],
  win: [note(0, 392), note(0.13, 523), note(0.26, 659), note(0.39, 784, 0.8), note(0.39, 523, 0.8)],
  lose: [note(0, 311, 0.35), note(0.26, 262, 0.35), note(0.52, 196, 0.9)],
} satisfies Record<string, Sound>;
