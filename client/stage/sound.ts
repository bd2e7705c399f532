import { signal } from '@preact/signals';
import { stored } from '../stored.ts';

const WAVES = ['sine', 'triangle', 'saw', 'tan', 'noise'] as const;

/** One voice of ZzFX, by name instead of by position. Times are in seconds. */
interface Voice {
  wave: (typeof WAVES)[number];
  hz: number;
  volume: number;
  release: number;
  /** When the voice starts, within its sound. */
  at?: number;
  attack?: number;
  sustain?: number;
  slide?: number;
  noise?: number;
  /** A filter's frequency: positive for a high-pass, and negative for a low-pass. */
  filterHz?: number;
}

export type Sound = Voice[];

const muteChoice = stored<boolean>('localStorage', 'muted');
export const isMuted = signal(muteChoice.read() === true);

export const isAudioUnlocked = signal(false);

export function toggleMute(): void {
  isMuted.value = !isMuted.value;
  muteChoice.write(isMuted.value);
}

type Synth = typeof import('zzfx').ZZFX;
let synth: Synth | undefined;
const rendered = new WeakMap<Sound, number[]>();

/** Browsers allow audio only after a gesture, and phones suspend it when the user switches apps. */
export async function unlockAudio(): Promise<void> {
  try {
    synth ??= (await import('zzfx')).ZZFX;
    if (synth.audioContext.state !== 'running') await synth.audioContext.resume();
    isAudioUnlocked.value = true;
  } catch {
    // The next gesture tries again.
  }
}

for (const gesture of ['pointerup', 'keydown'])
  addEventListener(gesture, unlockAudio, { capture: true });
if (navigator.userActivation?.hasBeenActive) void unlockAudio();

function render(zzfx: Synth, sound: Sound): number[] {
  const mix: number[] = [];
  for (const {
    wave,
    hz,
    volume,
    release,
    at = 0,
    attack,
    sustain,
    slide,
    noise,
    filterHz = 0,
  } of sound) {
    const parameters = [volume, 0, hz, attack, sustain, release, WAVES.indexOf(wave), 1, slide];
    parameters[13] = noise;
    // ZzFX doubles its filter frequency.
    parameters[20] = filterHz / 2;
    const start = Math.round(at * zzfx.sampleRate);
    zzfx.buildSamples(...parameters).forEach((sample, index) => {
      mix[start + index] = (mix[start + index] ?? 0) + sample;
    });
  }
  return Array.from(mix, (sample) => sample ?? 0);
}

export function playSound(sound: Sound): void {
  if (isMuted.peek() || synth?.audioContext.state !== 'running') return;
  const samples = rendered.get(sound) ?? render(synth, sound);
  rendered.set(sound, samples);
  synth.playSamples([samples], 2);
}
