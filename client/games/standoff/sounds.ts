// Standoff's own sounds. The gun, Heal, Search and Bomb sound as they do in Roulette.
import type { Sound } from '../../stage/sound.ts';
import { note, ring, thud, tick } from '../../stage/voices.ts';

type Voice = Sound[number];

const breath = (at: number, filterHz: number, release: number): Voice => ({
  wave: 'noise',
  hz: 800,
  volume: 0.22,
  at,
  attack: 0.08,
  release,
  filterHz,
});

const glide = (at: number, hz: number, slide: number, release: number): Voice => ({
  wave: 'sine',
  hz,
  volume: 0.3,
  at,
  attack: 0.06,
  release,
  slide,
});

export const SOUNDS = {
  flip: [breath(0, -3200, 0.04), tick(0.1, 500, 0.3)],
  faceDown: [breath(0, -1200, 0.1), thud(0.2, 150, 0.6, 0.07)],
  leech: [glide(0, 190, -0.5, 0.2), glide(0.16, 150, -0.5, 0.3)],
  drain: [glide(0, 160, 1.2, 0.3), thud(0.35, 90, 0.6, 0.1)],
  eject: [tick(0, 450, 0.8), ring(0.12, 2640, 0.15), ring(0.3, 2490, 0.1), ring(0.4, 2490, 0.25)],
  invert: [glide(0, 420, 3, 0.14), glide(0.2, 840, -3, 0.2)],
  steal: [note(0, 233, 0.05), note(0.11, 277, 0.05), note(0.22, 349, 0.05), breath(0.3, 2400, 0.1)],
  vest: [thud(0, 170, 0.9, 0.12), tick(0, 300, 0.9), ring(0.02, 620, 0.35)],
  mirror: [ring(0, 2093, 0.5), ring(0.03, 3136, 0.4), glide(0.08, 2400, -8, 0.35)],
  bluff: [note(0, 294, 0.12), { ...note(0.18, 220, 0.35), slide: -0.4 }],
  held: [thud(0, 70, 0.9, 0.1), thud(0.2, 62, 0.8, 0.14)],
  out: [ring(0, 147, 1.1), ring(0, 220, 0.9), glide(0.3, 330, 0.5, 0.7)],
  whisper: [breath(0, 2600, 0.12), breath(0.2, 1900, 0.35)],
  return: [glide(0, 260, 1, 0.5), note(0.45, 587), note(0.55, 740), ring(0.65, 1175, 0.6)],
} satisfies Record<string, Sound>;
