import { batch, computed, signal } from '@preact/signals';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { Player } from '../../common/wire.ts';
import { type PracticeHooks, PracticeTable } from '../practice/PracticeTable.ts';
import type { Lesson, ScriptedMove, Stage, Step } from './Lesson.ts';

interface Hooks extends Pick<PracticeHooks, 'onPlayed'> {
  /** Resolves when an opponent has seemed to think for long enough. */
  pause(): Promise<void>;
  onFinished(): void;
}

function isSame(move: object, wanted: ScriptedMove): boolean {
  return Object.entries(wanted).every(([field, value]) => Reflect.get(move, field) === value);
}

/** Takes a player through a lesson's stages, and accepts only the move that each step asks for. */
export class LessonRunner {
  readonly table: PracticeTable;
  /** The index of the stage. It equals the number of stages once the lesson is over. */
  readonly stageIndex = signal(0);
  private readonly stepIndex = signal(0);
  /** Set from an accepted move until it and its replies have been shown. */
  private readonly playing = signal<Promise<void> | null>(null);
  /** Rises whenever a stage is left, so that its remaining replies are dropped. */
  private visit = 0;

  constructor(
    readonly lesson: Lesson,
    players: Player[],
    private readonly hooks: Hooks,
  ) {
    const onMove = (move: Move<GameTypes>): Promise<boolean> => this.judge(move);
    this.table = new PracticeTable(lesson.game, players, { onMove, onPlayed: hooks.onPlayed });
  }

  /** Undefined once the lesson is over. */
  readonly stage = computed((): Stage | undefined => this.lesson.stages[this.stageIndex.value]);

  /** Undefined once the stage's last step has been shown. */
  readonly step = computed((): Step | undefined => this.stage.value?.steps[this.stepIndex.value]);

  /** The move that the player should make now. */
  readonly wanted = computed(() => (this.playing.value ? undefined : this.step.value?.move));

  /** Shows a stage from its start. After the last stage comes the end, over the felt as it is. */
  goTo(index: number): void {
    const { table, lesson } = this;
    const behind = table.playback.shown.peek() ? undefined : lesson.stages[0];
    const position = (lesson.stages[index] ?? behind)?.position;
    this.stop();
    batch(() => {
      if (position) void table.stage(position);
      this.stageIndex.value = index;
      this.stepIndex.value = 0;
      this.playing.value = null;
      table.refused.value = null;
      table.isLive.value = index < lesson.stages.length;
    });
  }

  stop(): void {
    this.visit += 1;
    this.table.playback.hurry();
  }

  private async judge(move: Move<GameTypes>): Promise<boolean> {
    const { table, visit } = this;
    if (this.lesson.freeMoves?.includes(move.type)) {
      void table.play(move);
      return true;
    }
    if (this.playing.value) {
      // A move made during an animation is meant for the next step.
      await this.playing.value;
      return visit === this.visit && table.ask(move.type, move);
    }
    const step = this.step.value;
    if (!step) return false;
    if (!isSame(move, step.move)) {
      table.refuse('not_taught', step.text().hint);
      return false;
    }
    table.refused.value = null;
    this.playing.value = this.play(step);
    return true;
  }

  private async play(step: Step): Promise<void> {
    const { table, visit, hooks } = this;
    const isLast = step === this.stage.value?.steps.at(-1);
    const moves = [step.move, ...(step.replies ?? [])];
    for (const [at, move] of moves.entries()) {
      if (at > 0) await hooks.pause();
      if (visit !== this.visit) return;
      const numbered = { ...move, turn: Reflect.get(table.state, 'turn') };
      const shown = table.play(numbered);
      if (isLast && at === moves.length - 1) table.isLive.value = false;
      await shown;
    }
    if (visit !== this.visit) return;
    batch(() => {
      this.stepIndex.value += 1;
      this.playing.value = null;
    });
    if (isLast && this.stage.value === this.lesson.stages.at(-1)) hooks.onFinished();
  }
}
