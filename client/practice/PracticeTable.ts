import { signal } from '@preact/signals';
import type { Values } from '../../common/fields.ts';
import type { Game } from '../../common/game.ts';
import { Random, streamKey } from '../../common/random.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Advice } from '../../common/review.ts';
import type { GameTypes, Move, Transition } from '../../common/rules.ts';
import type { Player } from '../../common/wire.ts';
import { ChatLog } from '../table/ChatLog.ts';
import { localFrame } from '../table/localFrame.ts';
import { type Frame, type GameEvent, Playback } from '../table/Playback.ts';
import type { Refused, TableView } from '../table/TableView.ts';

export interface PracticeHooks {
  /** Gets each legal move of the viewer, and resolves with whether it is accepted. Nothing is played unless it calls `play`. */
  onMove(move: Move<GameTypes>): boolean | Promise<boolean>;
  onPlayed?(event: GameEvent, frame: Frame): void;
}

/** A table without a server or a clock. It shows staged positions on a game's own felt, and runs the rules in the page. */
export class PracticeTable implements TableView {
  readonly playback = new Playback({
    now: () => performance.now(),
    isHidden: () => document.hidden,
    onPlayed: (event, frame) => this.hooks.onPlayed?.(event, frame),
  });
  readonly chatLog = new ChatLog();
  readonly seat = signal(0);
  readonly nearSeat = this.seat;
  readonly showsSecrets = false;
  /** Set it to false to take no more moves. */
  readonly isLive = signal(true);
  readonly isCovered = signal(false);
  readonly isMyTurn = signal(false);
  readonly advice = signal<Advice | null>(null);
  readonly refused = signal<Refused | null>(null);

  /** The rules' state after the last move, ahead of the animations. */
  state: object = {};
  private readonly random = new Random(streamKey('', ['practice']));
  private stagings = 0;
  private step = 0;

  /** Call `stage` before the felt is rendered. */
  constructor(
    private readonly game: Game,
    /** A change shows from the next frame on. */
    public players: Player[],
    private readonly hooks: PracticeHooks,
  ) {}

  /** Shows a position as the start of a new match, after any events that lead up to it. */
  stage(state: object, events: GameEvent[] = []): Promise<void> {
    this.playback.hurry();
    this.stagings += 1;
    this.step = 1;
    return this.show({ state, events });
  }

  /** Plays any seat's legal move, and resolves once it has been shown. */
  play(move: Move<GameTypes>): Promise<void> {
    this.step += 1;
    return this.show(this.game.rules.apply(this.state, move, this.random));
  }

  refuse(code: string, text?: string): void {
    this.refused.value = { code, text, at: performance.now() };
  }

  async ask(type: string, payload: object = {}): Promise<boolean> {
    const { game, state } = this;
    const seat = this.seat.value;
    try {
      const preview = game.previews?.[type];
      if (preview) {
        void this.show({ state, events: [] }, { [type]: preview.show(state, seat, payload) });
        return true;
      }
      const move = { ...payload, type, seat };
      const reason = game.rules.refusal(state, move);
      if (reason) throw new Refusal(reason);
      return await this.hooks.onMove(move);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(error.reason.code);
      return false;
    }
  }

  private show(transition: Transition<GameTypes>, previews?: Values): Promise<void> {
    const { game, players, playback } = this;
    const matchId = `practice ${this.stagings}`;
    const match = { game, rules: game.rules, players, matchId, seedHash: '', options: {} };
    const { secrets = [], ...shown } = localFrame(match, transition, this.step, previews);
    const frame = { ...shown, secret: secrets[this.seat.value], at: performance.now() };
    this.state = transition.state;
    playback.push(frame);
    return new Promise((resolve) => {
      const stop = playback.queue.subscribe((queue) => {
        if (queue.includes(frame)) return;
        queueMicrotask(() => stop());
        resolve();
      });
    });
  }
}
