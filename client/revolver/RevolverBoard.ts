import type { Signal } from '@preact/signals';
import type { Effects } from '../stage/Effects.ts';
import type { Motion } from '../stage/Motion.ts';
import type { SceneTools } from '../stage/SceneTools.ts';
import type { Stage } from '../stage/Stage.ts';
import type { RevolverArt } from './art.ts';
import { Cylinder } from './Cylinder.ts';
import { Revolver } from './Revolver.ts';
import { REVOLVER_SOUNDS } from './sounds.ts';

/** The objects that every revolver game has on its table. A game adds its own. */
export class RevolverBoard<Art extends RevolverArt = RevolverArt> {
  readonly revolver: Revolver;
  readonly cylinder: Cylinder;
  readonly effects: Effects;
  readonly stage: Stage;
  readonly motion: Motion;

  constructor(
    readonly tools: SceneTools,
    readonly art: Art,
    /** The page dims the room while this is true. */
    readonly isDim: Signal<boolean>,
  ) {
    const { stage, motion, effects } = tools;
    [this.stage, this.motion, this.effects] = [stage, motion, effects];
    this.revolver = new Revolver(art, motion);
    this.cylinder = new Cylinder(art, motion);
  }

  sound(name: keyof typeof REVOLVER_SOUNDS): void {
    this.tools.sound(REVOLVER_SOUNDS[name]);
  }

  swingTo(heading: number): Promise<void> {
    if (heading !== this.revolver.direction) this.sound('swing');
    return this.revolver.point(heading);
  }
}
