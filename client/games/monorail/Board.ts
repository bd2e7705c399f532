import { Container, type PointData, type Rectangle } from 'pixi.js';
import { STATION } from '../../../common/games/monorail/setup.ts';
import { clashesOf, distance, STEPS, tileAt } from '../../../common/games/monorail/track.ts';
import type { Cell, Tile } from '../../../common/games/monorail/types.ts';
import { Picture, Piece } from '../../stage/Piece.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import { type Art, CELL } from './art.ts';
import { cellsOf, type Extent } from './extent.ts';
import { SOUNDS } from './sounds.ts';
import { TilePiece, type TileStyle } from './TilePiece.ts';
import { Train } from './Train.ts';

export interface ShownTile extends Tile {
  tileStyle: TileStyle;
}

export const pointOf = ({ x, y }: Cell): PointData => ({ x: x * CELL, y: y * CELL });

/** Draws the track and all that lies on it. The camera moves by moving and scaling this container. */
export class Board extends Piece {
  readonly train: Train;
  private readonly sockets = new Container();
  private readonly tiles = new Container({ sortableChildren: true });
  private readonly clashes = new Container();
  private readonly brackets: Picture;
  private pieces = new Map<string, TilePiece>();
  private aim = { x: 0, y: 0, zoom: 0 };

  constructor(
    private readonly art: Art,
    private readonly tools: SceneTools,
  ) {
    super();
    const shadows = STATION.map(({ x }) => new Picture(art.shadow, { x: x * CELL + 1.5, y: 3 }));
    const station = new Picture(art.station, { x: CELL / 2, y: 0 });
    this.train = new Train(art, tools.motion);
    this.brackets = new Picture(art.cursor);
    this.addChild(this.sockets, ...shadows, station, this.tiles, this.train);
    this.addChild(this.brackets, this.clashes);
  }

  /** Brings the extent into the box: at once when the player pans, and gliding when the track has grown. */
  frame(extent: Extent, box: Rectangle): void {
    const size = box.width / extent.columns;
    const aim = {
      x: box.x + (0.5 - extent.x) * size,
      y: box.y + (0.5 - extent.y) * size,
      zoom: size / CELL,
    };
    const last = this.aim;
    const shift = Math.hypot(aim.x - last.x, aim.y - last.y);
    if (shift === 0 && aim.zoom === last.zoom) return;
    this.aim = aim;
    const isPan = aim.zoom === last.zoom && shift < size / 2;
    if (last.zoom === 0) Object.assign(this, aim);
    else void this.tools.motion.to(this, { ...aim, ms: isPan ? 1 : 320 });
  }

  /** New tiles fly in from `source`, a point on the stage. */
  showTiles(shown: ShownTile[], source: PointData): void {
    const former = this.pieces;
    const sounds = new Set<keyof typeof SOUNDS>();
    const hints = shown.filter(({ tileStyle }) => tileStyle === 'hint');
    const blunders = shown.filter(({ tileStyle }) => tileStyle === 'blunder');
    this.pieces = new Map();
    for (const tile of shown) {
      const { x, y, track, tileStyle } = tile;
      const isImagined = tileStyle === 'hint' || tileStyle === 'blunder';
      // A review's losing and winning tile for one cell each take a corner of it.
      const isShared = isImagined && tileAt(hints, tile) && tileAt(blunders, tile);
      const shift = isShared ? (tileStyle === 'hint' ? 0.22 : -0.22) : 0;
      const key = `${x + shift} ${y + shift} ${isImagined && tileStyle}`;
      const piece =
        former.get(key) ??
        this.add({ x: x + shift, y: y + shift, track }, isImagined ? null : source);
      if (tileStyle === 'tentative' && !former.has(key)) sounds.add('pickUp');
      if (piece.showTrack(track)) sounds.add('turn');
      piece.setStyle(tileStyle, 90 * Math.max(0, hints.indexOf(tile)), isShared ? 0.58 : 1);
      piece.zIndex = ['blunder', 'hint', 'laid', 'latest', 'tentative'].indexOf(tileStyle);
      former.delete(key);
      this.pieces.set(key, piece);
    }
    for (const piece of former.values()) void piece.vanish();
    for (const name of sounds) this.tools.sound(SOUNDS[name]);
  }

  /** The cells beside the track stand out, since a turn has to start from one. */
  showFreeCells(extent: Extent, laid: Tile[], isMyTurn: boolean): void {
    for (const socket of this.sockets.removeChildren()) socket.destroy();
    for (const cell of cellsOf(extent)) {
      const isBeside = laid.some((tile) => distance(tile, cell) === 1);
      const socket = this.sockets.addChild(new Picture(this.art.socket, pointOf(cell)));
      socket.alpha = isBeside && isMyTurn ? 1 : 0.28;
    }
  }

  showClashes(tentative: Tile[], laid: Tile[]): void {
    for (const mark of this.clashes.removeChildren()) mark.destroy();
    for (const tile of tentative) {
      for (const side of clashesOf(tile, [...laid, ...tentative])) {
        const edge = { x: tile.x + STEPS[side].x / 2, y: tile.y + STEPS[side].y / 2 };
        this.clashes.addChild(new Picture(this.art.clash, pointOf(edge)));
      }
    }
  }

  showCursor(cell: Cell | null): void {
    const { brackets } = this;
    if (cell)
      void this.tools.motion.to(brackets, { ...pointOf(cell), ms: brackets.visible ? 90 : 1 });
    brackets.visible = cell !== null;
  }

  private add(tile: Tile, source: PointData | null): TilePiece {
    const { motion } = this.tools;
    const piece = this.tiles.addChild(new TilePiece(this.art, motion, tile.track));
    piece.position.copyFrom(source ? this.toLocal(source) : pointOf(tile));
    piece.alpha = source ? 1 : 0;
    void motion.to(piece.position, { ...pointOf(tile), ms: 170 });
    return piece;
  }
}
