import { Container, type PointData, type Rectangle, Sprite, type Texture } from 'pixi.js';

/** A container whose scale is one number, so that a single tween can move, turn and grow it. */
export class Piece extends Container {
  get zoom(): number {
    return this.scale.x;
  }

  set zoom(value: number) {
    this.scale.set(value);
  }
}

/** A centred picture whose scale is one number. */
export class Picture extends Sprite {
  constructor(texture?: Texture, position: PointData = { x: 0, y: 0 }) {
    super({ texture, position, anchor: 0.5 });
  }

  get zoom(): number {
    return this.scale.x;
  }

  set zoom(value: number) {
    this.scale.set(value);
  }
}

export function centreOf(box: Rectangle): PointData {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** An object's position in the stage's coordinates. */
export function placeOf(thing: Container): PointData {
  const { x, y } = thing.getGlobalPosition();
  return { x, y };
}
