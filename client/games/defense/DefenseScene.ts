import { effect } from '@preact/signals';
import { FIELD, TOWER_RADIUS } from '../../../common/games/defense/field.ts';
import type { DefenseEvent, View } from '../../../common/games/defense/types.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import type { Art } from './art.ts';
import { FieldLayer } from './FieldLayer.ts';
import { Interpolator } from './Interpolator.ts';
import type { PlayerInput } from './PlayerInput.ts';
import { RangeMarker } from './RangeMarker.ts';
import type { RunModel } from './RunModel.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

/** The width that a tower should have on screen. */
const TOWER_PX = 38;
/** Towers drawn larger than this would hide their neighbours. */
const LARGEST_TOWER_SCALE = 1.8;

export class DefenseScene implements GameScene {
  private readonly fieldLayer: FieldLayer;
  private readonly marker: RangeMarker;
  private readonly interpolator = new Interpolator();
  private pendingFrame = 0;
  private drawnAt = 0;

  constructor(
    private readonly tools: SceneTools,
    art: Art,
    private readonly run: RunModel,
    private readonly input: PlayerInput,
  ) {
    this.fieldLayer = new FieldLayer(art, tools, run);
    this.marker = this.fieldLayer.addChild(new RangeMarker(art));
    tools.stage.root.addChild(this.fieldLayer, tools.effects);
  }

  layout(): void {
    const { x, y, width, height } = this.tools.stage.anchor('field');
    this.fieldLayer.position.set(x, y);
    this.fieldLayer.zoom = Math.max(width, height) / FIELD.width;
    const wanted = TOWER_PX / (2 * TOWER_RADIUS * this.fieldLayer.zoom);
    this.run.towerScale.value = Math.min(Math.max(1, wanted), LARGEST_TOWER_SCALE);
  }

  /** Only the end's animation is awaited, because the scene must keep up with a run. */
  async play(event: DefenseEvent): Promise<void> {
    const { tools, fieldLayer } = this;
    const { callouts } = text();
    if (event.type === 'start' || event.type === 'forfeit') return;
    if (event.type === 'end') {
      const { winners, ending } = event;
      if (ending === 'held')
        fieldLayer.fieldEffects.sparks(fieldLayer.house.position, 0xffd75e, 260);
      if (ending === 'held' || ending === 'fallen')
        await tools.callOut(callouts[ending], 'brass', 1200);
      return tools.celebrate(winners);
    }
    tools.sound(SOUNDS[event.type]);
    if (event.type === 'stage') void tools.callOut(text().stage(event.stage), 'brass', 1100);
    if (event.type === 'cleared') void tools.callOut(callouts.cleared(event.gold), 'brass', 1400);
    if (event.type === 'breach') {
      tools.shake(8);
      fieldLayer.fieldEffects.glow(fieldLayer.house.position, 0xef5548, 3);
    }
  }

  follow(): (() => void)[] {
    const { run, tools } = this;
    return [
      run.view.subscribe((view) => this.show(view)),
      run.isUpright.subscribe(() => this.show(run.view.peek())),
      run.towerScale.subscribe(() => this.show(run.view.peek())),
      effect(() => {
        this.marker.show(run, this.input);
        tools.stage.invalidate();
      }),
      () => cancelAnimationFrame(this.pendingFrame),
    ];
  }

  private show(view: View | null): void {
    const { fieldLayer } = this;
    fieldLayer.visible = view !== null;
    if (!view) return;
    const isJump = this.interpolator.add(view, performance.now());
    if (isJump) fieldLayer.clear();
    fieldLayer.showTowers(view, { isQuiet: isJump });
    if (this.pendingFrame) return;
    this.drawnAt = performance.now();
    this.pendingFrame = requestAnimationFrame(() => this.draw());
  }

  /** Draws frames until the scene has caught up with the last state. */
  private draw(): void {
    const { interpolator } = this;
    const now = performance.now();
    interpolator.run(now, now - this.drawnAt);
    this.drawnAt = now;
    this.fieldLayer.showTick(interpolator);
    this.tools.stage.invalidate();
    this.pendingFrame = interpolator.isAtRest ? 0 : requestAnimationFrame(() => this.draw());
  }
}
