import { computed, signal } from '@preact/signals';
import { itemRefusal } from '../../../common/games/roulette/legality.ts';
import { atSeat } from '../../../common/games/roulette/seats.ts';
import type {
  Aim,
  Peek,
  RouletteEvent,
  RouletteSnapshot,
  Round,
} from '../../../common/games/roulette/types.ts';
import type { Frame, Playback } from '../../table/Playback.ts';
import type { TableSession } from '../../table/TableSession.ts';

export type DuelFrame = Frame<RouletteSnapshot, RouletteEvent>;

/** The duel as this viewer has seen it played, and the moves that they can ask for. */
export class Duel {
  readonly playback: Playback<RouletteSnapshot, RouletteEvent>;
  /** The aim that was asked for and is not in the shown state yet, so that the gun turns at once. */
  private readonly askedAim = signal<{ target: Aim; matchId: string; turn: number } | null>(null);
  private readonly isTriggerPulled = signal(false);

  constructor(private readonly table: TableSession) {
    this.playback = table.playback as unknown as Playback<RouletteSnapshot, RouletteEvent>;
  }

  get frame(): DuelFrame {
    return this.playback.shown.value as DuelFrame;
  }

  /** The seat at the bottom of the screen. */
  readonly nearSeat = computed(() => Math.max(0, this.table.seat.value));

  /** From the trigger to the end of its animation. Even a refusal would give the shot away then. */
  readonly isInSuspense = computed(
    () =>
      this.isTriggerPulled.value ||
      this.playback.queue.value.some(({ events }) =>
        events.some(({ type }) => type === 'shot' || type === 'toss'),
      ),
  );

  /** The seat that can move now, or null. */
  readonly mover = computed(() => {
    const { phase, activeSeat } = this.frame.state;
    return phase === 'playing' && !this.isInSuspense.value ? activeSeat : null;
  });

  readonly isMyTurn = computed(() => this.mover.value === this.table.seat.value);

  /** What this viewer's Search found in the next chamber. */
  readonly peek = computed((): Round | null => {
    const { state, secret } = this.frame;
    const peek = secret as Peek | null;
    const isMine =
      state.phase === 'playing' && state.searched && state.activeSeat === this.table.seat.value;
    if (!isMine || peek?.turn !== state.turn) return null;
    return peek.live ? 'live' : 'blank';
  });

  aimOf(seat: number): Aim {
    const { players, matchId, turn } = this.frame.state;
    const asked = this.askedAim.value;
    const isAsked =
      seat === this.table.seat.value && asked?.matchId === matchId && asked.turn === turn;
    return isAsked ? asked.target : atSeat(players, seat).aim;
  }

  async aim(target: Aim): Promise<void> {
    if (!this.mayMove() || this.aimOf(this.table.seat.value) === target) return;
    const { matchId, turn } = this.frame.state;
    this.askedAim.value = { target, matchId, turn };
    if (!(await this.table.ask('aim', { target }))) this.askedAim.value = null;
  }

  useSlot(slot: number): void {
    if (!this.mayMove()) return;
    const { state } = this.frame;
    // An item that is still being animated has been used already.
    const latest = this.playback.queue.value.at(-1)?.state ?? state;
    const refusal = itemRefusal(atSeat(latest.players, state.activeSeat), slot, latest);
    if (refusal) this.table.refuse(refusal);
    else void this.table.ask('useItem', { slot, turn: state.turn });
  }

  async fire(): Promise<void> {
    if (!this.mayMove()) return;
    this.isTriggerPulled.value = true;
    await this.table.ask('fire', { turn: this.frame.state.turn });
    this.isTriggerPulled.value = false;
  }

  private mayMove(): boolean {
    if (this.mover.value === null) return false;
    if (!this.isMyTurn.value)
      this.table.refuse(this.table.seat.value < 0 ? 'not_seated' : 'not_your_turn');
    return this.isMyTurn.value;
  }
}
