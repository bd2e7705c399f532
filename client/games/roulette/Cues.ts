import { signal } from '@preact/signals';

/** The parts of an animation that are text or light, which the scene asks the DOM to show. */
export class Cues {
  readonly isDim = signal(false);
  readonly counts = signal({ live: 0, blank: 0 });
  /** True from the moment that a shot goes off until its state is shown. */
  readonly hasFired = signal(false);
}
