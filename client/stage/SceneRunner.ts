import type { Signal } from '@preact/signals';
import type { Texture } from 'pixi.js';
import type { Frame, GameEvent } from '../table/Playback.ts';
import type { TableView } from '../table/TableView.ts';
import type { EffectArt } from './Effects.ts';
import { type Callout, SceneTools } from './SceneTools.ts';
import { Stage } from './Stage.ts';
import { playSound } from './sound.ts';
import { TABLE_SOUNDS } from './voices.ts';

/** What a game draws on the table's canvas. */
export interface GameScene {
  /** Fits everything to its anchor. */
  layout(): void;
  play(event: GameEvent, frame: Frame): Promise<void>;
  /** Subscribes the scene to the shown state, and returns the functions that unsubscribe it. */
  follow(): (() => void)[];
}

export type Art = EffectArt & Record<string, Texture | Texture[]>;

export interface SceneDefinition<GameArt extends Art> {
  loadArt(): Promise<GameArt>;
  build(tools: SceneTools, art: GameArt): GameScene;
}

/** Runs a scene from the loading of its art to its last texture's release. */
export class SceneRunner<GameArt extends Art> {
  private readonly stage: Stage;
  private readonly loading: Promise<void>;
  private running: { tools: SceneTools; scene: GameScene } | null = null;
  private readonly cleanUps: (() => void)[] = [];
  private isDestroyed = false;

  constructor(
    felt: HTMLElement,
    private readonly table: TableView,
    definition: SceneDefinition<GameArt>,
    callout: Signal<Callout | null>,
  ) {
    this.stage = new Stage(felt, () => this.layout());
    this.loading = this.load(definition, callout);
  }

  async play(event: GameEvent, frame: Frame): Promise<void> {
    this.running?.tools.motion.resume();
    await this.loading;
    await this.running?.scene.play(event, frame);
  }

  skip(): void {
    this.running?.tools.motion.skip();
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

  private async load(
    definition: SceneDefinition<GameArt>,
    callout: Signal<Callout | null>,
  ): Promise<void> {
    const { stage, table } = this;
    const [art] = await Promise.all([definition.loadArt(), stage.start()]);
    const release = (): void => {
      for (const texture of Object.values(art).flat()) texture.destroy(true);
    };
    if (this.isDestroyed) return release();
    const tools = new SceneTools(stage, table, art, callout);
    const scene = definition.build(tools, art);
    this.running = { tools, scene };
    this.layout();
    this.cleanUps.push(
      table.playback.shown.subscribe(() => tools.motion.resume()),
      table.isMyTurn.subscribe((isMyTurn) => {
        // A hidden tab has a louder call of its own.
        if (isMyTurn && !document.hidden) playSound(TABLE_SOUNDS.yourTurn);
      }),
      ...scene.follow(),
      release,
    );
  }
}
