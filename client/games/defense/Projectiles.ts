import { Container, type PointData } from 'pixi.js';
import { chainFrom } from '../../../common/games/defense/towers.ts';
import type { TowerSpec } from '../../../common/games/defense/types.ts';
import type { Effects } from '../../stage/Effects.ts';
import { Picture } from '../../stage/Piece.ts';
import { type Art, RANGE_RADIUS } from './art.ts';
import { towerLook } from './looks.ts';
import type { MonsterPiece } from './MonsterPiece.ts';

/** The length of the `bolt` picture. */
const BOLT_LENGTH = 48;
const LOB_HEIGHT = 70;

interface Projectile {
  picture: Picture;
  from: PointData;
  /** The target keeps its last position after it has died. */
  target: MonsterPiece;
  firedAt: number;
  stats: TowerSpec;
}

/** Shots in flight, and their hits. They are only for show: the server works out the damage. */
export class Projectiles extends Container {
  private flying: Projectile[] = [];

  constructor(
    private readonly art: Art,
    private readonly fieldEffects: Effects,
    private readonly onHit: (stats: TowerSpec) => void,
  ) {
    super();
  }

  launch(shot: Omit<Projectile, 'picture'>): void {
    const { shot: look, color } = towerLook(shot.stats.kind);
    const picture = this.addChild(new Picture(this.art[look], shot.from));
    picture.visible = look !== 'bolt';
    picture.zoom = shot.stats.range > 300 ? 1.5 : 1;
    if (look !== 'ball') picture.tint = color;
    this.flying.push({ ...shot, picture });
  }

  fly(tick: number, monsters: MonsterPiece[], chainReach: number): void {
    this.flying = this.flying.filter((projectile) => {
      const { picture, from, target, firedAt, stats } = projectile;
      const share = Math.max(0, (tick - firedAt) / stats.flightTicks);
      const lob = stats.splash > 0 ? LOB_HEIGHT * Math.sin(share * Math.PI) : 0;
      const at = {
        x: from.x + (target.x - from.x) * share,
        y: from.y + (target.y - from.y) * share - lob,
      };
      picture.rotation = Math.atan2(target.y - at.y, target.x - at.x);
      picture.position.copyFrom(at);
      if (share < 1) return true;
      picture.destroy();
      this.hit(projectile, chainFrom(target, monsters, stats.chain, chainReach));
      return false;
    });
  }

  clear(): void {
    for (const { picture } of this.flying.splice(0)) picture.destroy();
  }

  private hit({ from, target, stats }: Projectile, chain: MonsterPiece[]): void {
    const { art, fieldEffects: effects } = this;
    const { shot, color: tint } = towerLook(stats.kind);
    this.onHit(stats);
    if (shot === 'bolt') chain.reduce((start, end) => this.strike(start, end.position), from);
    if (stats.splash > 0) {
      const zoom = stats.splash / RANGE_RADIUS;
      effects.flourish(art.range, target.position, { tint, zoom: zoom / 3 }, { zoom, ms: 320 });
    }
    effects.flourish(
      art.glow,
      target.position,
      { tint, zoom: 0.3 },
      { zoom: 0.6 + stats.splash / 70, ms: 260 },
    );
  }

  private strike(start: PointData, end: PointData): PointData {
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const rotation = Math.atan2(end.y - start.y, end.x - start.x);
    const scale = { x: Math.hypot(end.x - start.x, end.y - start.y) / BOLT_LENGTH, y: 1.5 };
    this.fieldEffects.flourish(
      this.art.bolt,
      middle,
      { rotation, scale },
      { ms: 260, ease: 'inQuad' },
    );
    return end;
  }
}
