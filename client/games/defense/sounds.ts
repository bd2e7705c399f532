import type { Sound } from '../../stage/sound.ts';
import { note, ring, thud, tick } from '../../stage/voices.ts';

const hiss = (volume: number, release: number, filterHz: number): Sound[number] => ({
  wave: 'noise',
  hz: 500,
  volume,
  attack: 0.01,
  release,
  filterHz,
});

export const SOUNDS = {
  arrow: [hiss(0.1, 0.04, 2500), thud(0, 330, 0.08, 0.03)],
  ball: [hiss(0.45, 0.22, -500), thud(0, 85, 0.4, 0.15)],
  orb: [{ wave: 'sine', hz: 700, volume: 0.08, attack: 0.01, release: 0.12, slide: -2 }],
  bolt: [{ wave: 'saw', hz: 160, volume: 0.1, release: 0.1, noise: 3 }, hiss(0.1, 0.08, 3500)],
  kill: [
    { ...ring(0, 1568, 0.05), volume: 0.1 },
    { ...ring(0.05, 2093, 0.1), volume: 0.1 },
  ],
  build: [thud(0, 140, 0.7, 0.1), tick(0.1, 450), tick(0.2, 520)],
  upgrade: [note(0, 523, 0.08), note(0.07, 659, 0.08), note(0.14, 1047, 0.25)],
  sell: [ring(0, 2093, 0.06), ring(0.06, 1568, 0.06), ring(0.12, 1760, 0.15)],
  stage: [thud(0, 98, 0.8, 0.2), thud(0.22, 98, 0.8, 0.2), note(0.44, 294, 0.5)],
  cleared: [note(0, 587, 0.12), note(0.12, 740, 0.12), note(0.24, 880, 0.4)],
  breach: [hiss(0.8, 0.35, -700), thud(0, 70, 0.9, 0.3), note(0.05, 185, 0.3)],
  draw: [0, 1, 2, 3, 4, 5].map((step) => ring(step * 0.11, 523 * 2 ** (step / 6), 0.12)),
  reveal: [note(0, 784, 0.6), note(0, 1175, 0.6), ring(0.1, 2349, 0.7)],
} satisfies Record<string, Sound>;
