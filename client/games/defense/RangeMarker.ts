import { Container } from 'pixi.js';
import { statsOf } from '../../../common/games/defense/towers.ts';
import { Picture } from '../../stage/Piece.ts';
import { type Art, RANGE_RADIUS, towerTexture } from './art.ts';
import type { PlayerInput } from './PlayerInput.ts';
import type { RunModel } from './RunModel.ts';

/** The range of the selected tower, or the ghost of one that is about to be built. */
export class RangeMarker extends Container {
  private readonly range: Picture;
  private readonly ghost = new Picture();
  private readonly cross: Picture;

  constructor(private readonly art: Art) {
    super();
    this.range = new Picture(art.range);
    this.cross = new Picture(art.cross);
    this.cross.zoom = 1.8;
    this.ghost.alpha = 0.75;
    this.addChild(this.range, this.ghost, this.cross);
  }

  show(run: RunModel, input: PlayerInput): void {
    const ghost = input.ghost.value;
    const tower = ghost ? { ...ghost, level: 1 } : input.selected.value;
    const setup = run.view.value?.setup;
    this.visible = Boolean(tower && setup);
    if (!tower || !setup) return;
    this.position.copyFrom(run.turned(tower));
    this.range.zoom = statsOf(setup, tower).range / RANGE_RADIUS;
    this.range.tint = ghost?.problem ? 0xff6a55 : 0xffffff;
    this.ghost.zoom = run.towerScale.value;
    this.ghost.y = -16 * run.towerScale.value;
    this.ghost.visible = ghost !== null;
    this.ghost.texture = towerTexture(this.art, tower.kind);
    this.cross.visible = Boolean(ghost?.problem);
  }
}
