// Building blocks for the games' sounds, and the sounds that all games share.
import type { Sound } from './sound.ts';

type Voice = Sound[number];

/** A short metallic click. */
export const tick = (at: number, hz: number, volume = 0.5): Voice => ({
  wave: 'noise',
  hz,
  volume,
  at,
  release: 0.018,
  filterHz: 1800,
});
export const note = (at: number, hz: number, release = 0.25): Voice => ({
  wave: 'triangle',
  hz,
  volume: 0.4,
  at,
  sustain: 0.03,
  release,
});
export const ring = (at: number, hz: number, release: number): Voice => ({
  wave: 'sine',
  hz,
  volume: 0.22,
  at,
  release,
});
export const thud = (at: number, hz: number, volume: number, release: number): Voice => ({
  wave: 'sine',
  hz,
  volume,
  at,
  release,
  slide: -0.25,
});

export const TABLE_SOUNDS = {
  toss: [ring(0, 2350, 0.9), ring(0, 3520, 0.6), tick(0, 900)],
  coinLands: [tick(0, 700), ring(0, 1760, 0.2), tick(0.09, 800, 0.3), ring(0.09, 1760, 0.35)],
  yourTurn: [ring(0, 880, 0.12), ring(0.09, 1320, 0.25)],
  chime: [note(0, 523), note(0.14, 659), note(0.28, 784), note(0.42, 1047, 0.5)],
  win: [note(0, 392), note(0.13, 523), note(0.26, 659), note(0.39, 784, 0.8), note(0.39, 523, 0.8)],
  lose: [note(0, 311, 0.35), note(0.26, 262, 0.35), note(0.52, 196, 0.9)],
} satisfies Record<string, Sound>;
