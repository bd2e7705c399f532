/** A server clock that moves only when a test says so. */
export class ManualClock {
  time = 0;
  timers = new Set();

  now() {
    return this.time;
  }

  date() {
    return Date.UTC(2030, 0, 1) + this.time;
  }

  after(ms, call) {
    const timer = { at: this.time + ms, call };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Runs each timer at its own moment, and lets its work finish before the next. */
  async advance(ms, settle = async () => {}) {
    const end = this.time + ms;
    for (;;) {
      await settle();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.at;
      next.call();
    }
    this.time = end;
  }
}
