import type { PointData } from 'pixi.js';
import type { ShownMonster } from '../../../common/games/defense/types.ts';
import { Picture, Piece } from '../../stage/Piece.ts';
import { type Art, monsterTexture } from './art.ts';
import { monsterLook } from './looks.ts';

/** Half of the health bar's filling. */
const BAR_HALF_WIDTH = 21;

export class MonsterPiece extends Piece {
  private readonly body: Picture;
  private readonly health = new Piece();
  private readonly bar: Picture;
  private readonly chill: Picture;
  private readonly drop: Picture;
  private readonly size: number;
  private hitAt = Number.NEGATIVE_INFINITY;

  constructor(
    art: Art,
    public monster: ShownMonster,
  ) {
    super();
    const { size } = monsterLook(monster.kind);
    this.size = size;
    const shade = new Picture(art.shade, { x: 0, y: size * 0.3 });
    shade.zoom = size / 52;
    this.body = new Picture(monsterTexture(art, monster.kind));
    this.bar = new Picture(art.bar);
    this.chill = new Picture(art.chill, { x: -size / 2, y: size * 0.2 });
    this.drop = new Picture(art.drop, { x: size / 2, y: size * 0.2 });
    this.health.addChild(new Picture(art.barBack), this.bar);
    this.health.y = -size * 0.65 - 8;
    this.health.zoom = Math.max(0.9, size / 56);
    this.addChild(shade, this.body, this.chill, this.drop, this.health);
  }

  /** The walk animation follows the distance covered, so a slowed monster waddles slowly. */
  show(monster: ShownMonster, at: PointData, tick: number, isLively: boolean): void {
    const { hp, maxHp, distance } = monster;
    if (hp < this.monster.hp) this.hitAt = tick;
    this.monster = monster;
    this.position.copyFrom(at);
    this.zIndex = at.y;

    const gait = isLively ? Math.sin((distance * 7) / this.size) : 0;
    const flinch = isLively ? Math.max(0, 1 - (tick - this.hitAt) / 8) : 0;
    this.body.y = -this.size * 0.15 - 4 * Math.abs(gait);
    this.body.rotation = 0.1 * gait;
    this.body.scale.set(1 + 0.16 * flinch, 1 - 0.16 * flinch);

    const share = hp / maxHp;
    this.health.visible = share < 1;
    this.bar.scale.x = share;
    this.bar.x = -BAR_HALF_WIDTH * (1 - share);
    this.bar.tint = share > 0.35 ? 0x8be36b : 0xff6a55;
    this.chill.visible = monster.slowed;
    this.drop.visible = monster.poisoned;
  }
}
