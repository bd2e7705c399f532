import { computed, signal } from '@preact/signals';
import type { Round } from '../../../common/cylinder.ts';
import { itemRefusal } from '../../../common/games/roulette/legality.ts';
import type {
  Aim,
  Peek,
  RouletteEvent,
  RouletteSnapshot,
} from '../../../common/games/roulette/types.ts';
import { atSeat } from '../../../common/turns.ts';
import type { Frame, Playback } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';

export type DuelFrame = Frame<RouletteSnapshot, RouletteEvent>;

/** The duel as this viewer has seen it played, and the moves that they can ask for. */
export class Duel {
  readonly playback: Playback<RouletteSnapshot, RouletteEvent>;
  /**
   * The aim that the viewer chose last. It shows at once, ahead of the state. One that is chosen
   * during an animation is sent when their turn is shown.
   */
  private readonly chosenAim = signal<{ target: Aim; matchId: string; isSent: boolean } | null>(
    null,
  );
  private readonly isTriggerPulled = signal(false);

  constructor(private readonly table: TableView) {
    this.playback = table.playback as unknown as Playback<RouletteSnapshot, RouletteEvent>;
  }

  get frame(): DuelFrame {
    return this.playback.shown.value as DuelFrame;
  }

  /** The starting HP of the match that is shown, or whose opening is being animated. */
  get maxHp(): number {
    return (this.playback.current.value as DuelFrame).state.maxHp;
  }

  /** The seat at the bottom of the screen. */
  readonly nearSeat = computed(() => this.table.nearSeat.value);

  /**
   * True from the trigger to the end of the shot's animation. Even a refusal would reveal the
   * outcome then.
   */
  readonly isInSuspense = computed(
    () =>
      this.isTriggerPulled.value ||
      this.playback.queue.value.some(({ events }) =>
        events.some(({ type }) => type === 'shot' || type === 'toss'),
      ),
  );

  readonly advice = computed(() => (this.isMyTurn.value ? this.table.advice.value : null));

  /** The seat that can move now, or null. */
  readonly mover = computed(() => {
    const { phase, activeSeat } = this.frame.state;
    return phase === 'playing' && this.table.isLive.value && !this.isInSuspense.value
      ? activeSeat
      : null;
  });

  readonly isMyTurn = computed(() => this.mover.value === this.table.seat.value);

  /** What this viewer's Search found in the next chamber. */
  readonly peek = computed((): Round | null => {
    const { state, secret } = this.frame;
    const peek = secret as Peek | null;
    const mayKnow = this.table.showsSecrets || state.activeSeat === this.table.seat.value;
    if (state.phase !== 'playing' || !state.searched || !mayKnow || peek?.turn !== state.turn)
      return null;
    return peek.live ? 'live' : 'blank';
  });

  aimOf(seat: number): Aim {
    const { players, matchId } = this.frame.state;
    const chosen = this.chosenAim.value;
    const isChosen = seat === this.table.seat.value && chosen?.matchId === this.latest.matchId;
    if (isChosen) return chosen.target;
    return matchId === this.latest.matchId ? atSeat(players, seat).aim : 'self';
  }

  aim(target: Aim): void {
    const seat = this.table.seat.value;
    const isEarly = seat >= 0 && this.isInSuspense.value;
    if (!(isEarly || this.mayMove()) || this.aimOf(seat) === target) return;
    this.chosenAim.value = { target, matchId: this.latest.matchId, isSent: false };
    void this.sendAim();
  }

  /** Keeps `table.isMyTurn` up to date. Returns a function that stops it. */
  follow(): () => void {
    const stops = [
      this.table.isLive.subscribe((isLive) => isLive && this.resendLostAim()),
      this.isMyTurn.subscribe((isMyTurn) => {
        this.table.isMyTurn.value = isMyTurn;
        void this.sendAim();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  useSlot(slot: number): void {
    if (!this.mayMove()) return;
    // An item that is still being animated has been used already.
    const state = this.latest;
    const refusal = itemRefusal(atSeat(state.players, state.activeSeat), slot, state);
    if (refusal) this.table.refuse(refusal);
    else void this.table.ask('useItem', { slot, turn: state.turn });
  }

  async fire(): Promise<void> {
    if (!this.mayMove()) return;
    this.isTriggerPulled.value = true;
    // The shot carries the aim that this page shows, in case the server has an older one.
    const target = this.aimOf(this.table.seat.value);
    await this.table.ask('fire', { turn: this.frame.state.turn, target });
    this.isTriggerPulled.value = false;
  }

  /** The newest state, ahead of the animations. Nothing that could spoil a shot may be read from it. */
  private get latest(): RouletteSnapshot {
    return (this.playback.queue.value.at(-1) ?? this.frame).state;
  }

  private async sendAim(): Promise<void> {
    const chosen = this.chosenAim.value;
    if (!this.isMyTurn.value || !chosen || chosen.isSent || chosen.matchId !== this.latest.matchId)
      return;
    chosen.isSent = true;
    const isAccepted = await this.table.ask('aim', { target: chosen.target });
    if (!isAccepted && this.table.isLive.value && this.chosenAim.value === chosen)
      this.chosenAim.value = null;
  }

  /** Sends the aim again after a reconnect, if it was lost with the old connection. */
  private resendLostAim(): void {
    const chosen = this.chosenAim.value;
    if (!chosen || this.latest.players[this.table.seat.value]?.aim === chosen.target) return;
    chosen.isSent = false;
    void this.sendAim();
  }

  private mayMove(): boolean {
    if (this.mover.value === null) return false;
    if (!this.isMyTurn.value)
      this.table.refuse(this.table.seat.value < 0 ? 'not_seated' : 'not_your_turn');
    return this.isMyTurn.value;
  }
}
