import { effect, untracked } from '@preact/signals';
import type { StandoffEvent } from '../../../common/games/standoff/types.ts';
import { timeUp } from '../../revolver/shot.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import { layFaceDown, playCard } from './acts/cards.ts';
import { comeBack, goOut, whisper } from './acts/ghosts.ts';
import { deal, draw, reload, spinFor } from './acts/opening.ts';
import { drain, hit, reveal, shoot } from './acts/shot.ts';
import type { Board } from './Board.ts';
import type { PlayerInput } from './PlayerInput.ts';

/** Plays the match's events on the board, and keeps the board at the shown state between them. */
export class StandoffScene implements GameScene {
  constructor(
    private readonly board: Board,
    private readonly input: PlayerInput,
  ) {}

  async play(event: StandoffEvent): Promise<void> {
    const { board } = this;
    switch (event.type) {
      case 'deal':
        return deal(board, event.cards);
      case 'first':
        return spinFor(board, event.seat);
      case 'load':
        return reload(board, event.liveLeft, event.blankLeft);
      case 'draw':
        return draw(board, event.seat);
      case 'card':
        return playCard(board, event);
      case 'faceDown':
        return layFaceDown(board, event.seat);
      case 'timeout':
        return timeUp(board);
      case 'shot':
        return shoot(board, event);
      case 'reveal':
        return reveal(board, event);
      case 'hit':
        return hit(board, event);
      case 'leech':
        return drain(board, event.seat);
      case 'out':
        return goOut(board, event.seat, event.ghost);
      case 'forfeit':
        return goOut(board, event.seat, false);
      case 'whisper':
        return whisper(board, event.seat);
      case 'return':
        return comeBack(board, event.seat);
      case 'end':
        return board.tools.celebrate(event.winners);
      case 'ghostLeft':
        return;
    }
  }

  layout(): void {
    this.board.layout();
    // The seats move when the screen is turned or resized.
    const target = this.input.aim.peek();
    if (target !== null && !this.board.match.isInSuspense.peek())
      void this.board.revolver.point(this.board.headingTo(target));
  }

  follow(): (() => void)[] {
    const { board, input } = this;
    return [
      board.match.playback.shown.subscribe(() => board.show()),
      effect(() => {
        const target = input.aim.value;
        if (target !== null) untracked(() => void board.aimAt(target));
      }),
    ];
  }
}
