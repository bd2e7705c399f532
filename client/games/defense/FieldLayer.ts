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
import type { Interpolator } from './Interpolator.ts';
import { monsterLook, towerLook } from './looks.ts';
import { MonsterPiece } from './MonsterPiece.ts';
import { Projectiles } from './Projectiles.ts';
import type { RunModel } from './RunModel.ts';
import { SOUNDS } from './sounds.ts';
import { TowerPiece, WEAPON_HEIGHT } from './TowerPiece.ts';

/** The least time between two plays of one sound, so that many towers are no louder than a few. */
const SOUND_GAP_MS = 110;

/** Draws the house, towers, monsters and projectiles, in the field's units. */
export class FieldLayer extends Piece {
  readonly fieldEffects: Effects;
  readonly house: Picture;
  /** Sorted by y, so that a sprite lower on the screen is drawn in front. */
  private readonly figures = new Container({ sortableChildren: true });
  private readonly projectiles: Projectiles;
  private readonly towers = new Map<number, TowerPiece>();
  private readonly monsters = new Map<number, MonsterPiece>();
  private readonly soundedAt = new Map<string, number>();

  constructor(
    private readonly art: Art,
    private readonly tools: SceneTools,
    private readonly run: RunModel,
  ) {
    super();
    this.fieldEffects = new Effects(art, tools.motion);
    this.projectiles = new Projectiles(art, this.fieldEffects, ({ kind }) =>
      this.sound(towerLook(kind).shot),
    );
    this.house = this.figures.addChild(new Picture(art.house));
    this.addChild(this.figures, this.projectiles, this.fieldEffects);
  }

  /** Removes every sprite, so that the next state appears without animations. */
  clear(): void {
    for (const pieces of [this.towers, this.monsters]) {
      for (const piece of pieces.values()) piece.removeFromParent();
      pieces.clear();
    }
    this.projectiles.clear();
  }

  /** Towers follow the latest state, so that building answers at once. */
  showTowers({ towers, path }: View, { isQuiet }: { isQuiet: boolean }): void {
    const home = this.run.turned(houseOf(path));
    this.stand(this.house, { x: home.x, y: home.y - 14 });
    this.house.zIndex = Number.MAX_SAFE_INTEGER;
    for (const [id, piece] of this.towers) {
      if (towers.some((tower) => tower.id === id)) continue;
      this.towers.delete(id);
      this.fieldEffects.sparks(piece.position, 0xffd75e, 70);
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
      this.fieldEffects.sparks(piece.position, known ? 0xffd75e : 0xe8dcc0, 80);
    }
  }

  showTick(interpolator: Interpolator): void {
    if (!interpolator.span) return;
    const [from, to] = interpolator.span;
    this.showMonsters(interpolator, from);
    for (const tower of [...from.towers, ...to.towers]) {
      const piece = this.towers.get(tower.id);
      if (!piece || tower.firedAt <= piece.firedAt || tower.firedAt > interpolator.tick) continue;
      piece.firedAt = tower.firedAt;
      piece.recoil();
      const target = this.monsters.get(tower.firedOn);
      const muzzle = { x: piece.x, y: piece.y - WEAPON_HEIGHT * piece.zoom };
      const stats = statsOf(to.setup, tower);
      if (target) this.projectiles.launch({ from: muzzle, target, firedAt: tower.firedAt, stats });
    }
    this.projectiles.fly(interpolator.tick, [...this.monsters.values()], to.setup.chainReach);
  }

  private showMonsters(interpolator: Interpolator, { path }: View): void {
    const monsters = interpolator.monsters();
    for (const [id, piece] of this.monsters) {
      if (monsters.some((monster) => monster.id === id)) continue;
      this.monsters.delete(id);
      piece.removeFromParent();
      const isAtDoor = piece.monster.distance > lengthOf(path) - 1.5 * HOUSE_RADIUS;
      if (!isAtDoor) this.showDeath(piece);
    }
    for (const monster of monsters) {
      const piece =
        this.monsters.get(monster.id) ?? this.figures.addChild(new MonsterPiece(this.art, monster));
      this.monsters.set(monster.id, piece);
      const at = this.run.turned(pointAt(path, monster.distance));
      piece.show(monster, at, interpolator.tick, this.tools.motion.isLively);
      // Enlarged towers reach over the path, and must not hide what walks there.
      if (this.run.towerScale.value > 1) piece.zIndex += FIELD.width;
    }
  }

  private showDeath({ x, y, monster }: MonsterPiece): void {
    const { art, fieldEffects: effects } = this;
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
