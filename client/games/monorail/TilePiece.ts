import type { Track } from '../../../common/games/monorail/types.ts';
import type { Motion } from '../../stage/Motion.ts';
import { Picture, Piece } from '../../stage/Piece.ts';
import type { Art } from './art.ts';
import { poseOf } from './faces.ts';

export type TileStyle = 'laid' | 'latest' | 'tentative' | 'hint' | 'blunder';

const QUARTER = Math.PI / 2;

/** A tentative tile hovers, and a hint is seen through, so that neither is told by colour alone. */
const LOOKS: Record<TileStyle, { zoom: number; alpha: number; lift: number; rim: number | null }> =
  {
    laid: { zoom: 1, alpha: 1, lift: 3, rim: null },
    latest: { zoom: 1, alpha: 1, lift: 3, rim: 0x4d9bf0 },
    tentative: { zoom: 0.9, alpha: 1, lift: 11, rim: 0xf0b429 },
    hint: { zoom: 0.92, alpha: 0.6, lift: 0, rim: 0xc9ffdf },
    blunder: { zoom: 0.92, alpha: 1, lift: 0, rim: 0xef2f20 },
  };

export class TilePiece extends Piece {
  private readonly shadow: Picture;
  private readonly face: Picture;
  private readonly rim: Picture;
  private tileStyle: TileStyle | null = null;
  /** The rotation keeps counting past a whole turn, so that the tile always turns the short way. */
  private quarters: number;

  constructor(
    private readonly art: Art,
    private readonly motion: Motion,
    private track: Track,
  ) {
    super();
    const { face, quarters } = poseOf(track);
    this.shadow = this.addChild(new Picture(art.shadow));
    this.face = this.addChild(new Picture(art[face]));
    this.rim = this.addChild(new Picture(art.outline));
    this.quarters = quarters;
    this.face.rotation = quarters * QUARTER;
  }

  /** Shows this face and rotation, and returns whether either changed. */
  showTrack(track: Track): boolean {
    if (track === this.track) return false;
    const { face, quarters } = poseOf(track);
    if (face === poseOf(this.track).face) {
      const period = face === 'bend' ? 4 : 2;
      const ahead = (((quarters - this.quarters) % period) + period) % period;
      this.quarters += ahead === 3 ? -1 : ahead;
    } else {
      this.quarters = quarters;
      this.face.texture = this.art[face];
      this.face.rotation = quarters * QUARTER;
      this.face.scale.x = 0.15;
      void this.motion.to(this.face.scale, { x: 1, ms: 170 });
    }
    void this.motion.to(this.face, { rotation: this.quarters * QUARTER, ms: 150 });
    this.track = track;
    return true;
  }

  /** `size` is below 1 for a tile that shares its cell. */
  setStyle(tileStyle: TileStyle, delay = 0, size = 1): void {
    if (tileStyle === this.tileStyle) return;
    this.tileStyle = tileStyle;
    const { zoom, alpha, lift, rim } = LOOKS[tileStyle];
    this.rim.texture = tileStyle === 'hint' ? this.art.dashes : this.art.outline;
    this.rim.visible = rim !== null;
    this.rim.tint = rim ?? 0xffffff;
    this.shadow.visible = lift > 0;
    this.shadow.position.set(lift / 2, lift);
    void this.motion.to(this, { zoom: zoom * size, alpha, delay, ms: 240, ease: 'outBack' });
  }

  async vanish(): Promise<void> {
    await this.motion.to(this, { zoom: 0.6, alpha: 0, ms: 140 });
    this.removeFromParent();
  }
}
