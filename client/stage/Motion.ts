import { animate } from 'animejs/animation';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A tween's timing, and the value that each other property should reach. */
export interface Tween {
  ms: number;
  delay?: number;
  ease?: string;
  [property: string]: number | string | undefined;
}

/** Tweens that can be awaited, and cut short all at once. */
export class Motion {
  private readonly running = new Set<() => void>();
  private isSkipping = false;

  constructor(private readonly onFrame: () => void) {}

  /** Whether decorative effects such as shakes, flashes and smoke are wanted now. */
  get isLively(): boolean {
    return !this.isSkipping && !reducedMotion.matches;
  }

  get isAudible(): boolean {
    return !this.isSkipping;
  }

  /** Tweens the target's properties. With reduced motion they are set at once. */
  to(target: object, { ms, delay = 0, ease = 'outCubic', ...values }: Tween): Promise<void> {
    const arrive = (): void => {
      Object.assign(target, values);
      this.onFrame();
    };
    if (!this.isLively) {
      arrive();
      return Promise.resolve();
    }
    return this.track((done) => {
      const animation = animate(target, {
        ...(values as Record<string, number>),
        duration: ms,
        delay,
        ease,
        onUpdate: this.onFrame,
        onComplete: done,
        // Anime.js calls this instead when a later tween takes over the same properties.
        onPause: done,
      });
      return () => {
        animation.cancel();
        arrive();
      };
    });
  }

  /** A pause, which reduced motion keeps: suspense and reading both take time. */
  wait(ms: number): Promise<void> {
    if (this.isSkipping) return Promise.resolve();
    return this.track((done) => {
      const timer = setTimeout(done, ms);
      return () => clearTimeout(timer);
    });
  }

  /** Finishes what is running, and makes everything instant until `resume`. */
  skip(): void {
    this.isSkipping = true;
    for (const finish of [...this.running]) finish();
  }

  resume(): void {
    this.isSkipping = false;
  }

  private track(start: (done: () => void) => () => void): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        this.running.delete(finish);
        resolve();
      };
      const finish = (): void => {
        stop();
        done();
      };
      this.running.add(finish);
      const stop = start(done);
    });
  }
}
