import { effect } from '@preact/signals';
import { FIELD, TOWER_RADIUS } from '../../../common/games/defense/field.ts';
import type { DefenseEvent, View } from '../../../common/games/defense/types.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import type { Art } from './art.ts';
import { Battle } from './Battle.ts';
import { Marker } from './Marker.ts';
import type { Orders } from './Orders.ts';
import type { Run } from './Run.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';
import { Timeline } from './Timeline.ts';

/** The width that a tower should have on screen. */
const TOWER_PX = 38;
/** Any larger, and towers side by side would hide each other. */
const LARGEST_TOWER_SCALE = 1.8;

export class DefenseScene implements GameScene {
  private readonly battle: Battle;
  private readonly marker: Marker;
  private readonly timeline = new Timeline();
  private pendingFrame = 0;
  private drawnAt = 0;

  constructor(
    private readonly tools: SceneTools,
    art: Art,
    private readonly run: Run,
    private readonly orders: Orders,
  ) {
    this.battle = new Battle(art, tools, run);
    this.marker = this.battle.addChild(new Marker(art));
    tools.stage.root.addChild(this.battle, tools.effects);
  }

  layout(): void {
    const { x, y, width, height } = this.tools.stage.anchor('field');
    this.battle.position.set(x, y);
    this.battle.zoom = Math.max(width, height) / FIELD.width;
    const wanted = TOWER_PX / (2 * TOWER_RADIUS * this.battle.zoom);
    this.run.towerScale.value = Math.min(Math.max(1, wanted), LARGEST_TOWER_SCALE);
  }

  /** Only the end is waited for: during a run, the picture must never lag behind. */
  async play(event: DefenseEvent): Promise<void> {
    const { tools, battle } = this;
    const { callouts } = text();
    if (event.type === 'start' || event.type === 'forfeit') return;
    if (event.type === 'end') {
      const { winners, ending } = event;
      if (ending === 'held') battle.flourishes.sparks(battle.house.position, 0xffd75e, 260);
      if (ending === 'held' || ending === 'fallen')
        await tools.callOut(callouts[ending], 'brass', 1200);
      return tools.celebrate(winners);
    }
    tools.sound(SOUNDS[event.type]);
    if (event.type === 'stage') void tools.callOut(text().stage(event.stage), 'brass', 1100);
    if (event.type === 'cleared') void tools.callOut(callouts.cleared(event.gold), 'brass', 1400);
    if (event.type === 'breach') {
      tools.shake(8);
      battle.flourishes.glow(battle.house.position, 0xef5548, 3);
    }
  }

  follow(): (() => void)[] {
    const { run, tools } = this;
    return [
      run.view.subscribe((view) => this.show(view)),
      run.isUpright.subscribe(() => this.show(run.view.peek())),
      run.towerScale.subscribe(() => this.show(run.view.peek())),
      effect(() => {
        this.marker.show(run, this.orders);
        tools.stage.invalidate();
      }),
      () => cancelAnimationFrame(this.pendingFrame),
    ];
  }

  private show(view: View | null): void {
    const { battle } = this;
    battle.visible = view !== null;
    if (!view) return;
    const isJump = this.timeline.add(view, performance.now());
    if (isJump) battle.clear();
    battle.showTowers(view, { isQuiet: isJump });
    if (this.pendingFrame) return;
    this.drawnAt = performance.now();
    this.pendingFrame = requestAnimationFrame(() => this.draw());
  }

  /** Goes on for as long as the picture is behind the last state. */
  private draw(): void {
    const { timeline } = this;
    const now = performance.now();
    timeline.run(now, now - this.drawnAt);
    this.drawnAt = now;
    this.battle.showMoment(timeline);
    this.tools.stage.invalidate();
    this.pendingFrame = timeline.isAtRest ? 0 : requestAnimationFrame(() => this.draw());
  }
}
