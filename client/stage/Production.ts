import type { Signal } from '@preact/signals';
import type { Texture } from 'pixi.js';
import type { Frame, GameEvent } from '../table/Playback.ts';
import type { TableView } from '../table/TableView.ts';
import type { EffectArt } from './Effects.ts';
import { type Callout, Kit } from './Kit.ts';
import { Stage } from './Stage.ts';
import { TABLE_SOUNDS } from './voices.ts';

/** What a game draws on the felt. */
export interface GameScene {
  /** Fits everything to its anchor. */
  layout(): void;
  play(event: GameEvent, frame: Frame): Promise<void>;
  /** Keeps the picture at the shown state. Returns the functions that stop it. */
  follow(): (() => void)[];
}

export type Art = EffectArt & Record<string, Texture | Texture[]>;

export interface Director<GameArt extends Art> {
  loadArt(): Promise<GameArt>;
  build(kit: Kit, art: GameArt): GameScene;
}

/** Runs a scene from the loading of its art to its last texture's release. */
export class Production<GameArt extends Art> {
  private readonly stage: Stage;
  private readonly loading: Promise<void>;
  private running: { kit: Kit; scene: GameScene } | null = null;
  private readonly cleanUps: (() => void)[] = [];
  private isDestroyed = false;

  constructor(
    felt: HTMLElement,
    private readonly table: TableView,
    director: Director<GameArt>,
    callout: Signal<Callout | null>,
  ) {
    this.stage = new Stage(felt, () => this.layout());
    this.loading = this.load(director, callout);
  }

  async play(event: GameEvent, frame: Frame): Promise<void> {
    this.running?.kit.motion.resume();
    await this.loading;
    await this.running?.scene.play(event, frame);
  }

  skip(): void {
    this.running?.kit.motion.skip();
  }

  layout(): void {
    this.running?.scene.layout();
    this.stage.invalidate();
  }

  destroy(): void {
    this.isDestroyed = true;
    this.skip();
    this.running = null;
    this.stage.destroy();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  private async load(director: Director<GameArt>, callout: Signal<Callout | null>): Promise<void> {
    const { stage, table } = this;
    const [art] = await Promise.all([director.loadArt(), stage.start()]);
    const release = (): void => {
      for (const texture of Object.values(art).flat()) texture.destroy(true);
    };
    if (this.isDestroyed) return release();
    const kit = new Kit(stage, table, art, callout);
    const scene = director.build(kit, art);
    this.running = { kit, scene };
    this.layout();
    this.cleanUps.push(
      table.playback.shown.subscribe(() => kit.motion.resume()),
      table.isMyTurn.subscribe((isMyTurn) => isMyTurn && kit.sound(TABLE_SOUNDS.yourTurn)),
      ...scene.follow(),
      release,
    );
  }
}
