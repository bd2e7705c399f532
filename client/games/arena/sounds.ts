import type { Sound } from '../../stage/sound.ts';
import { note, ring, thud, tick } from '../../stage/voices.ts';

const rush = (volume: number, release: number, filterHz: number): Sound[number] => ({
  wave: 'noise',
  hz: 450,
  volume,
  attack: 0.05,
  release,
  filterHz,
});
const bubble = (at: number, hz: number): Sound[number] => ({
  wave: 'sine',
  hz,
  volume: 0.25,
  at,
  release: 0.07,
  slide: 6,
});

export const SOUNDS = {
  swing: [rush(0.35, 0.12, -1200)],
  loose: [thud(0, 220, 0.4, 0.06), rush(0.2, 0.1, 2500)],
  cast: [{ wave: 'sine', hz: 420, volume: 0.25, attack: 0.1, release: 0.2, slide: 3 }],
  damage: [thud(0, 120, 0.8, 0.16), tick(0, 350, 0.8)],
  blocked: [ring(0, 1245, 0.25), ring(0, 1865, 0.15), tick(0, 700)],
  heal: [note(0, 587, 0.15), note(0.09, 740, 0.15), note(0.18, 880), ring(0.27, 1760, 0.5)],
  guard: [thud(0, 180, 0.4, 0.1), ring(0.04, 523, 0.5), ring(0.04, 784, 0.5)],
  poison: [bubble(0, 200), bubble(0.1, 260), bubble(0.17, 180), bubble(0.28, 300)],
  stun: [0, 1, 2, 3, 4].map((step) => ring(step * 0.07, step % 2 ? 1976 : 1568, 0.08)),
  fall: [thud(0, 70, 0.9, 0.4), rush(0.4, 0.3, -400)],
  timeUp: [note(0, 330, 0.1), note(0.16, 247, 0.3)],
  levelUp: [
    note(0, 523, 0.1),
    note(0.1, 659, 0.1),
    note(0.2, 784, 0.1),
    note(0.3, 1047, 0.7),
    ring(0.3, 2093, 0.8),
  ],
} satisfies Record<string, Sound>;
