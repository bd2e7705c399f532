import type { Signal } from '@preact/signals';
import { CELEBRATION_MS } from '../../common/pace.ts';
import type { TableView } from '../table/TableView.ts';
import { type EffectArt, Effects } from './Effects.ts';
import { Motion } from './Motion.ts';
import { centreOf } from './Piece.ts';
import type { Stage } from './Stage.ts';
import { playSound, type Sound } from './sound.ts';
import { TABLE_SOUNDS } from './voices.ts';

/** A short message that is shown over the table. */
export interface Callout {
  text: string;
  tone: 'brass' | 'danger' | 'calm';
}

/** What every scene is given: the stage, tweens, effects, sound and callouts. */
export class SceneTools {
  readonly motion = new Motion(() => this.stage.invalidate());
  /** The effects layer. A scene adds it last, so that it is drawn on top. */
  readonly effects: Effects;

  constructor(
    readonly stage: Stage,
    readonly table: TableView,
    art: EffectArt,
    private readonly callout: Signal<Callout | null>,
  ) {
    this.effects = new Effects(art, this.motion);
  }

  /** A scene is silent in a hidden tab, where only a call to its player is heard. */
  sound(sound: Sound): void {
    if (this.motion.isAudible && !document.hidden) playSound(sound);
  }

  async callOut(text: string, tone: Callout['tone'], ms: number): Promise<void> {
    const callout = { text, tone };
    this.callout.value = callout;
    await this.motion.wait(ms);
    if (this.callout.value === callout) this.callout.value = null;
  }

  shake(pixels: number): void {
    if (!this.motion.isLively) return;
    const jolts = [0, 1, -0.8, 0.6, -0.4, 0.2, 0].map((force, index) => ({
      translate: `${force * pixels * (index % 3 ? 0.6 : -0.6)}px ${force * pixels}px`,
    }));
    this.stage.host.animate(jolts, 380);
  }

  async celebrate(winners: number[]): Promise<void> {
    const viewer = this.table.seat.value;
    this.sound(viewer >= 0 && !winners.includes(viewer) ? TABLE_SOUNDS.lose : TABLE_SOUNDS.win);
    for (const seat of winners) {
      const face = centreOf(this.stage.anchor(`face-${seat}`));
      this.effects.glow(face, 0xe3b95f, 3);
      this.effects.sparks(face, 0xf6dc9a, 140);
    }
    await this.motion.wait(CELEBRATION_MS);
  }
}
