import { computed, signal } from '@preact/signals';
import { layRefusal, supplyRefusal } from '../../../common/games/monorail/legality.ts';
import { SETUP } from '../../../common/games/monorail/setup.ts';
import { beside, isOneLoop, type Side, tileAt } from '../../../common/games/monorail/track.ts';
import type { Cell, Tile, Track } from '../../../common/games/monorail/types.ts';
import { PendingMoves } from '../../table/PendingMoves.ts';
import { extentOf, nearestIn } from './extent.ts';
import { cycled, likelyTrack } from './faces.ts';
import { hasStrayTile } from './hasStrayTile.ts';
import type { MatchModel } from './MatchModel.ts';

/** The tiles that the mover has put down and not yet sent, and what the viewer can do with their own. */
export class TurnDraft {
  /** The cell that the keys act on. It shows once a cell has been chosen. */
  readonly cursor = signal<Cell | null>(null);
  /** The viewer's own tiles show at once, and outlast a lost link. */
  private readonly own = signal<{ step: string; tiles: Tile[] } | null>(null);
  /** Whether the viewer is being asked if they really mean to lay the pile's last tile. */
  readonly isWarned = signal(false);
  private readonly pending: PendingMoves;

  constructor(private readonly match: MatchModel) {
    this.pending = new PendingMoves(match.table);
  }

  readonly tiles = computed(() => {
    const own = this.own.value;
    return own?.step === this.step ? own.tiles : this.match.state.draft;
  });

  private readonly track = computed(() => [...this.match.state.tiles, ...this.tiles.value]);

  readonly hasStrayTile = computed(() => hasStrayTile(this.track.value));

  /** Whether the turn would empty the pile without closing the loop, which loses. */
  readonly losesAtOnce = computed(
    () => this.tiles.value.length === this.match.state.pile && !isOneLoop(this.track.value),
  );

  /** Why the turn could not be ended now. Whoever builds alone sends nothing short of the loop. */
  readonly problem = computed(() => {
    const { state } = this.match;
    const refusal = layRefusal(state, this.tiles.value, SETUP);
    if (refusal || !state.alone || isOneLoop(this.track.value)) return refusal;
    return this.hasStrayTile.value ? 'stray_tile' : 'loop_open';
  });

  /** The empty cells around the track: as far as a turn can reach, or a loop that is built alone. */
  readonly margin = computed(() => {
    const { phase, alone, pile } = this.match.state;
    if (phase === 'over') return 1;
    return Math.max(SETUP.tilesPerTurn, alone ? Math.floor(pile / 2) : 0);
  });

  /** The cells on show. They hold still during a turn, so that a second click finds the same cell. */
  readonly extent = computed(() => {
    const { tiles, completion } = this.match.board.value;
    return extentOf([...tiles, ...(completion ?? [])], this.margin.value);
  });

  /** Puts a tile on an empty cell, or shows the next face of one that the viewer has put there. */
  place(cell: Cell): void {
    if (!this.mayMove()) return;
    const tiles = this.tiles.value;
    this.cursor.value = cell;
    if (tileAt(tiles, cell)) this.change(cycled);
    else this.hold([...tiles, { ...cell, track: likelyTrack(cell, this.track.value) }]);
  }

  placeAtCursor(): void {
    if (this.cursor.value) this.place(this.cursor.value);
    else this.moveCursor('e');
  }

  moveCursor(side: Side): void {
    if (!this.mayMove()) return;
    const from = this.cursor.value ?? (this.match.state.tiles.at(-1) as Tile);
    this.cursor.value = nearestIn(this.extent.value, beside(from, side));
  }

  change(next: (track: Track) => Track): void {
    const { chosen } = this;
    if (chosen)
      this.hold(
        this.tiles.value.map((tile) =>
          tile === chosen ? { ...tile, track: next(tile.track) } : tile,
        ),
      );
  }

  takeBack(): void {
    const { chosen } = this;
    if (chosen) this.hold(this.tiles.value.filter((tile) => tile !== chosen));
  }

  reset(): void {
    if (this.mayMove()) this.hold([]);
  }

  endTurn({ isConfirmed = false } = {}): void {
    if (!this.mayMove()) return;
    const { table, state } = this.match;
    const problem = this.problem.value;
    if (problem) table.refuse(problem);
    else if (this.losesAtOnce.value && !isConfirmed) this.isWarned.value = true;
    else void this.pending.send('lay', { turn: state.turn, tiles: this.tiles.value });
  }

  declare(): void {
    if (this.mayMove()) void this.pending.send('declare', { turn: this.match.state.turn });
  }

  mayMove(): boolean {
    const { table, mover, isMyTurn } = this.match;
    if (mover.value === null || this.pending.isWaiting.value) return false;
    if (!isMyTurn.value) table.refuse(table.seat.value < 0 ? 'not_seated' : 'not_your_turn');
    return isMyTurn.value;
  }

  /** Sends the viewer's tentative tiles to the table. Returns a function that stops it. */
  follow(): () => void {
    return this.match.isMyTurn.subscribe((isMyTurn) => {
      this.match.table.isMyTurn.value = isMyTurn;
      if (!isMyTurn) {
        this.cursor.value = null;
        this.isWarned.value = false;
      } else if (this.own.value?.step === this.step) {
        // The tiles are sent again after a reconnection, because a restart or a dead socket loses them.
        this.hold(this.own.value.tiles);
      }
    });
  }

  private get step(): string {
    const { matchId, step } = this.match.state;
    return `${matchId} ${step}`;
  }

  /** The viewer's tile under the cursor, or else their last. Without one, the viewer is told so. */
  private get chosen(): Tile | undefined {
    if (!this.mayMove()) return undefined;
    const [tiles, cursor] = [this.tiles.value, this.cursor.value];
    if (tiles.length === 0) this.match.table.refuse('no_tiles');
    return (cursor && tileAt(tiles, cursor)) ?? tiles.at(-1);
  }

  private hold(tiles: Tile[]): void {
    const { table, state } = this.match;
    const refusal = supplyRefusal(state, tiles, SETUP);
    if (refusal) {
      table.refuse(refusal);
      return;
    }
    table.refused.value = null;
    this.own.value = { step: this.step, tiles };
    void table.ask('draft', { turn: state.turn, tiles });
  }
}
