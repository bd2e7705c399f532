// What this browser has done about each game's lesson.
import { stored } from '../stored.ts';

type Seen = 'finished' | 'skipped';

const saved = stored<Record<string, Seen>>('localStorage', 'lessons');

export function hasFinishedLesson(game: string): boolean {
  return saved.read()?.[game] === 'finished';
}

export function hasSeenAnyLesson(): boolean {
  return saved.read() !== null;
}

/** A lesson stays finished, even if it is skipped the next time. */
export function markLesson(game: string, seen: Seen): void {
  if (!hasFinishedLesson(game)) saved.write({ ...saved.read(), [game]: seen });
}
