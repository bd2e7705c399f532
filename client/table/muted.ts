import { signal } from '@preact/signals';
import { stored } from '../stored.ts';

const MOST_MUTED = 200;

export interface Speaker {
  id: string;
  name: string;
}

const saved = stored<Speaker[]>('localStorage', 'mutedPlayers');

/** Whose chat this browser hides, at every table. They are not told. */
export const mutedPlayers = signal(saved.read() ?? []);

export function isSilenced(playerId: string): boolean {
  return mutedPlayers.value.some(({ id }) => id === playerId);
}

export function setSilenced({ id, name }: Speaker, isOn: boolean): void {
  const others = mutedPlayers.value.filter((player) => player.id !== id);
  mutedPlayers.value = isOn ? [...others, { id, name }].slice(-MOST_MUTED) : others;
  saved.write(mutedPlayers.value);
}
