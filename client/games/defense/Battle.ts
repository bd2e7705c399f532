import { Container, type PointData } from 'pixi.js';
import {
  FIELD,
  HOUSE_RADIUS,
  houseOf,
  lengthOf,
  pointAt,
} from '../../../common/games/defense/field.ts';
import { statsOf } from '../../../common/games/defense/towers.ts';
import type { View } from '../../../common/games/defense/types.ts';
import { Effects } from '../../stage/Effects.ts';
import { Picture, Piece } from '../../stage/Piece.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import type { Art } from './art.ts';
import { monsterLook, towerLook } from './looks.ts';
import { Missiles } from './Missiles.ts';
import { MonsterPiece } from './MonsterPiece.ts';
import type { Run } from './Run.ts';
import { SOUNDS } from './sounds.ts';
import type { Timeline } from './Timeline.ts';
import { TowerPiece, WEAPON_HEIGHT } from './TowerPiece.ts';

/** Forty towers must not make forty times the noise. */
const SOUND_GAP_MS = 110;

/** Everything that stands, walks or flies on the field, in the field's units. */
export class Battle extends Piece {
  readonly flourishes: Effects;
  readonly house: Picture;
  /** What is lower on the screen stands in front. */
  private readonly figures = new Container({ sortableChildren: true });
  private readonly missiles: Missiles;
  private readonly towers = new Map<number, TowerPiece>();
  private readonly monsters = new Map<number, MonsterPiece>();
  private readonly soundedAt = new Map<string, number>();

  constructor(
    private readonly art: Art,
    private readonly tools: SceneTools,
    private readonly run: Run,
  ) {
    super();
    this.flourishes = new Effects(art, tools.motion);
    this.missiles = new Missiles(art, this.flourishes, ({ kind }) =>
      this.sound(towerLook(kind).shot),
    );
    this.house = this.figures.addChild(new Picture(art.house));
    this.addChild(this.figures, this.missiles, this.flourishes);
  }

  /** Forgets what is on the field, so that the next picture appears with no fuss. */
  clear(): void {
    for (const pieces of [this.towers, this.monsters]) {
      for (const piece of pieces.values()) piece.removeFromParent();
      pieces.clear();
    }
    this.missiles.clear();
  }

  /** Towers follow the latest state, so that building answers at once. */
  showTowers({ towers, path }: View, { isQuiet }: { isQuiet: boolean }): void {
    const home = this.run.turned(houseOf(path));
    this.stand(this.house, { x: home.x, y: home.y - 14 });
    this.house.zIndex = Number.MAX_SAFE_INTEGER;
    for (const [id, piece] of this.towers) {
      if (towers.some((tower) => tower.id === id)) continue;
      this.towers.delete(id);
      this.flourishes.sparks(piece.position, 0xffd75e, 70);
      void piece.sink();
    }
    for (const tower of towers) {
      const known = this.towers.get(tower.id);
      const piece =
        known ?? this.figures.addChild(new TowerPiece(this.art, this.tools.motion, tower.kind));
      this.towers.set(tower.id, piece);
      this.stand(piece, this.run.turned(tower));
      piece.zoom = this.run.towerScale.value;
      if (known?.level === tower.level) continue;
      if (!known) piece.firedAt = tower.firedAt;
      piece.setLevel(tower.level);
      if (isQuiet) continue;
      piece.rise();
      this.flourishes.sparks(piece.position, known ? 0xffd75e : 0xe8dcc0, 80);
    }
  }

  showMoment(timeline: Timeline): void {
    if (!timeline.span) return;
    const [from, to] = timeline.span;
    this.showMonsters(timeline, from);
    for (const tower of [...from.towers, ...to.towers]) {
      const piece = this.towers.get(tower.id);
      if (!piece || tower.firedAt <= piece.firedAt || tower.firedAt > timeline.tick) continue;
      piece.firedAt = tower.firedAt;
      piece.recoil();
      const target = this.monsters.get(tower.firedOn);
      const muzzle = { x: piece.x, y: piece.y - WEAPON_HEIGHT * piece.zoom };
      const stats = statsOf(to.setup, tower);
      if (target) this.missiles.launch({ from: muzzle, target, firedAt: tower.firedAt, stats });
    }
    this.missiles.fly(timeline.tick, [...this.monsters.values()], to.setup.chainReach);
  }

  private showMonsters(timeline: Timeline, { path }: View): void {
    const monsters = timeline.monsters();
    for (const [id, piece] of this.monsters) {
      if (monsters.some((monster) => monster.id === id)) continue;
      this.monsters.delete(id);
      piece.removeFromParent();
      const isAtDoor = piece.monster.distance > lengthOf(path) - 1.5 * HOUSE_RADIUS;
      if (!isAtDoor) this.mourn(piece);
    }
    for (const monster of monsters) {
      const piece =
        this.monsters.get(monster.id) ?? this.figures.addChild(new MonsterPiece(this.art, monster));
      this.monsters.set(monster.id, piece);
      const at = this.run.turned(pointAt(path, monster.distance));
      piece.show(monster, at, timeline.tick, this.tools.motion.isLively);
      // Enlarged towers reach over the path, and must not hide what walks there.
      if (this.run.towerScale.value > 1) piece.zIndex += FIELD.width;
    }
  }

  private mourn({ x, y, monster }: MonsterPiece): void {
    const { art, flourishes: effects } = this;
    const { color: tint, size } = monsterLook(monster.kind);
    effects.flourish(art.glow, { x, y }, { tint, zoom: size / 110 }, { zoom: size / 45, ms: 380 });
    effects.flourish(art.coin, { x, y }, { zoom: 1.3 }, { y: y - 60, ms: 650, ease: 'inQuad' });
    if (size > 100) effects.sparks({ x, y }, tint, 170);
    this.sound('kill');
  }

  private stand(thing: Container, at: PointData): void {
    thing.position.copyFrom(at);
    thing.zIndex = at.y;
  }

  private sound(name: keyof typeof SOUNDS): void {
    const now = performance.now();
    if (now - (this.soundedAt.get(name) ?? 0) < SOUND_GAP_MS) return;
    this.soundedAt.set(name, now);
    this.tools.sound(SOUNDS[name]);
  }
}
