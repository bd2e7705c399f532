import { Container } from 'pixi.js';
import { STATION } from '../../../common/games/monorail/setup.ts';
import type { Tile } from '../../../common/games/monorail/types.ts';
import type { Motion } from '../../stage/Motion.ts';
import { Picture } from '../../stage/Piece.ts';
import { type Art, CELL } from './art.ts';

/** The distance between two cars. All distances in this file are in tiles. */
const CAR_PITCH = 0.53;
/** From the station's west end to the middle car. */
const AT_PLATFORM = 1;

interface Pose {
  x: number;
  y: number;
  rotation: number;
}

const lengthOf = ({ track }: Tile): number => (track === 'ew' || track === 'ns' ? 1 : Math.PI / 4);

/** Where a car is when it has come this far across a tile, from 0 to 1. */
function poseOn(before: Tile, tile: Tile, after: Tile, across: number): Pose {
  const [inX, inY] = [tile.x - before.x, tile.y - before.y];
  const [outX, outY] = [after.x - tile.x, after.y - tile.y];
  const turn = inX * outY - inY * outX;
  const angle = (across * Math.PI) / 2;
  const ahead = turn === 0 ? across - 0.5 : (Math.sin(angle) - 1) / 2;
  const aside = turn === 0 ? 0 : (1 - Math.cos(angle)) / 2;
  return {
    x: (tile.x + inX * ahead + outX * aside) * CELL,
    y: (tile.y + inY * ahead + outY * aside) * CELL,
    rotation: Math.atan2(inY, inX) + turn * angle,
  };
}

/** The train waits at the station until there is a loop to run. */
export class Train extends Container {
  private readonly cars: Picture[];
  /** The tiles in the order of the ride; empty while it waits. */
  private ride: Tile[] = [];
  private travelled = 0;

  constructor(
    art: Art,
    private readonly motion: Motion,
  ) {
    super();
    this.cars = [art.engine, art.coach, art.engine].map((texture) => new Picture(texture));
    (this.cars[0] as Picture).scale.x = -1;
    this.addChild(...this.cars);
    this.distance = 0;
  }

  get distance(): number {
    return this.travelled;
  }

  set distance(distance: number) {
    this.travelled = distance;
    this.cars.forEach((car, index) => {
      Object.assign(car, this.poseAt(AT_PLATFORM + distance + (index - 1) * CAR_PITCH));
    });
  }

  async run(ride: Tile[]): Promise<void> {
    this.ride = ride;
    const distance = ride.reduce((sum, tile) => sum + lengthOf(tile), 0);
    await this.motion.to(this, { distance, ms: 1300 + 130 * distance, ease: 'inOutSine' });
    this.ride = [];
    this.distance = 0;
  }

  private poseAt(distance: number): Pose {
    const { ride } = this;
    if (ride.length === 0)
      return { x: ((STATION[0] as Tile).x + distance - 0.5) * CELL, y: 0, rotation: 0 };
    const tileAt = (index: number): Tile => ride.at(index % ride.length) as Tile;
    let [index, left] = [0, distance];
    for (; left > lengthOf(tileAt(index)); index++) left -= lengthOf(tileAt(index));
    return poseOn(
      tileAt(index - 1),
      tileAt(index),
      tileAt(index + 1),
      left / lengthOf(tileAt(index)),
    );
  }
}
