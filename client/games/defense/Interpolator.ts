import { TICKS_PER_SECOND } from '../../../common/games/defense/field.ts';
import { IDLE_BEAT_MS } from '../../../common/games/defense/rules.ts';
import type { ShownMonster, View } from '../../../common/games/defense/types.ts';

/** The picture runs this far behind the last state, so that there is always a next one to move toward. */
const LAG_MS = 1.4 * IDLE_BEAT_MS;
/** The scene jumps when it is further behind than this, as after a hidden tab or a seek. */
const LONGEST_GAP = TICKS_PER_SECOND;
/** How long it takes to make up for a state that came early or late. */
const SETTLE_MS = 400;

/** Turns the states that arrive ten times a second into a tick that runs evenly. */
export class Interpolator {
  /** The tick on show, with its fraction. */
  tick = 0;
  /** The received states, starting with the last one that is not ahead of `tick`. */
  private views: View[] = [];
  private arrivedAt = 0;

  /** Returns whether the picture has to jump. */
  add(view: View, now: number): boolean {
    const last = this.views.at(-1);
    const isJump =
      view.path !== last?.path || view.tick < last.tick || view.tick > this.tick + LONGEST_GAP;
    if (isJump) [this.views, this.tick] = [[], view.tick];
    if (view.tick !== last?.tick) this.arrivedAt = now;
    this.views = [...this.views.filter(({ tick }) => tick < view.tick), view];
    return isJump;
  }

  get isAtRest(): boolean {
    return this.tick >= (this.views.at(-1)?.tick ?? 0);
  }

  /** The state that the picture has reached, and the one that it is moving toward. */
  get span(): [View, View] | null {
    const [from, to = from] = this.views;
    return from && to ? [from, to] : null;
  }

  run(now: number, elapsedMs: number): void {
    const last = this.views.at(-1);
    if (!last) return;
    const ticksPerMs = (last.speed * TICKS_PER_SECOND) / 1000;
    const due = last.tick + (now - this.arrivedAt - LAG_MS) * ticksPerMs;
    const even = this.tick + elapsedMs * ticksPerMs;
    const eased = even + (due - even) * Math.min(1, elapsedMs / SETTLE_MS);
    this.tick = Math.min(last.tick, Math.max(this.tick, eased));
    while ((this.views[1]?.tick ?? Number.POSITIVE_INFINITY) <= this.tick) this.views.shift();
  }

  monsters(): ShownMonster[] {
    if (!this.span) return [];
    const [from, to] = this.span;
    const share = from === to ? 0 : (this.tick - from.tick) / (to.tick - from.tick);
    return from.monsters.map((monster) => {
      const { distance } = to.monsters.find(({ id }) => id === monster.id) ?? monster;
      return { ...monster, distance: monster.distance + (distance - monster.distance) * share };
    });
  }
}
