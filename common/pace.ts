// How long the animations that several games share take, in ms. The page plays them at these
// lengths, and the house waits for them.

export const TOSS_MS = { flight: 1100, callout: 750, landing: 250 };

export const CELEBRATION_MS = 600;

/** The gun turns to its target. */
export const SWING_MS = 300;
export const TIME_UP_MS = 500;
/** The cylinder turns to the next chamber. */
export const NOTCH_MS = 300;

/** A shot is tense unless everyone can tell that nothing is at stake in it. */
export const SHOT_MS = {
  tense: { cock: 340, suspense: 550, release: 45, aftermath: 850 },
  brisk: { cock: 100, suspense: 0, release: 45, aftermath: 400 },
};

export type ShotTimes = typeof SHOT_MS.tense;

const LOAD_MS = {
  first: { show: 360, read: 850, drop: 650, spin: 900 },
  later: { show: 120, read: 250, drop: 280, spin: 350 },
};

export type LoadTimes = typeof LOAD_MS.first;

/** The loading before the first shot shows how the revolver works, and so takes its time. */
export function loadTimes({ turn }: { turn: number }): LoadTimes {
  return turn === 1 ? LOAD_MS.first : LOAD_MS.later;
}

/** A Heal, a Search or a Bomb goes to its place, and takes effect there. */
export const ITEM_MS = { carry: 180, effect: 260 };

export function totalMs(stages: Record<string, number>): number {
  return Object.values(stages).reduce((total, ms) => total + ms, 0);
}

/** Whether the counts alone tell everyone what the next round is. */
export function isForegone(counts: { liveLeft: number; blankLeft: number }): boolean {
  return counts.liveLeft === 0 || counts.blankLeft === 0;
}
