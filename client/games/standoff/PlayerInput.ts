import { computed, signal } from '@preact/signals';
import type { Round } from '../../../common/cylinder.ts';
import { cardRefusal, type StandoffRefusal } from '../../../common/games/standoff/legality.ts';
import { isLiving, livingAfter } from '../../../common/games/standoff/seats.ts';
import type { Slot, StandoffEvent } from '../../../common/games/standoff/types.ts';
import { PendingMoves } from '../../table/PendingMoves.ts';
import type { TableView } from '../../table/TableView.ts';
import type { MatchModel } from './MatchModel.ts';

function changesRound(event: StandoffEvent): boolean {
  return event.type === 'shot' || (event.type === 'card' && /eject|invert/.test(event.card));
}

const isTimeout = ({ type }: StandoffEvent): boolean => type === 'timeout';

/** What the viewer has picked, and the moves that they can ask for. */
export class PlayerInput {
  private readonly table: TableView;
  private readonly pending: PendingMoves;
  /** The aim that the viewer chose last. It shows at once, ahead of the state. */
  private readonly chosenAim = signal<{ shot: string; target: number } | null>(null);
  private readonly picked = signal<{ slot: number; card: Slot } | null>(null);

  constructor(private readonly match: MatchModel) {
    this.table = match.table;
    this.pending = new PendingMoves(match.table);
  }

  readonly isMyTurn = computed(() => this.match.shooter.value === this.table.seat.value);

  readonly hand = computed(() => this.match.secretOf(this.table.seat.value)?.hand ?? []);

  /** The slot whose card is being explained, for as long as that card lies there. */
  readonly slot = computed(() => {
    const picked = this.picked.value;
    return picked && this.hand.value[picked.slot] === picked.card ? picked.slot : null;
  });

  /** The seat that the shooter aims at, whoever that is; null before they have aimed. */
  readonly aim = computed(() => {
    const { aim, players } = this.match.state.value;
    const chosen = this.chosenAim.value;
    // When the clock runs out, the shot can go to someone else than was chosen.
    const isOwn = chosen?.shot === this.shotKey && !this.match.isAwaiting(isTimeout);
    const target = isOwn ? chosen.target : aim;
    return isLiving(players, target) ? target : null;
  });

  /** A card's effect has to be seen before the next move. */
  readonly canMove = computed(
    () =>
      this.isMyTurn.value &&
      !this.pending.isWaiting.value &&
      !this.match.isAwaiting(({ type }) => type !== 'whisper'),
  );

  readonly canWhisper = computed(() => {
    const own = this.match.frame.state.players[this.table.seat.value];
    const isOpen = this.match.shooter.value !== null && !this.match.isAwaiting(changesRound);
    return isOpen && own?.ghost === true && !own.whisper && !this.pending.isWaiting.value;
  });

  /** Keeps `table.isMyTurn` up to date. Returns a function that stops it. */
  follow(): () => void {
    return this.isMyTurn.subscribe((isMyTurn) => {
      this.table.isMyTurn.value = isMyTurn;
    });
  }

  /** Picking the same card again puts it back. */
  pick(slot: number | null): void {
    const card = slot !== null && slot !== this.slot.value && this.hand.value[slot];
    this.picked.value = card ? { slot, card } : null;
  }

  aimAt(target: number): void {
    if (!this.requireTurn() || target === this.aim.value) return;
    if (isLiving(this.match.state.value.players, target)) {
      this.chosenAim.value = { shot: this.shotKey, target };
      void this.table.ask('aim', { target });
    } else this.table.refuse('bad_target');
  }

  /** Moves the aim to the next other player, clockwise for a step of 1. */
  moveAim(step: 1 | -1): void {
    const others = livingAfter(this.match.state.value.players, this.table.seat.value).slice(0, -1);
    const at = others.indexOf(this.aim.value ?? -1);
    const from = at < 0 && step < 0 ? 0 : at;
    this.aimAt(others.at((from + step) % others.length) ?? -1);
  }

  /** Why the picked card cannot be played this way in the viewer's turn. */
  refusalFor(faceDown: boolean): StandoffRefusal | 'no_aim' | null {
    const { state } = this.match.frame;
    const card = this.hand.value[this.slot.value ?? -1];
    const target = this.aim.value ?? undefined;
    const refusal = cardRefusal({ ...state, seats: state.players }, card, { faceDown, target });
    return refusal === 'bad_target' ? 'no_aim' : refusal;
  }

  async play(faceDown: boolean): Promise<void> {
    const slot = this.slot.value;
    if (slot === null || !this.requireTurn() || !this.canMove.value) return;
    const refusal = this.refusalFor(faceDown);
    if (refusal) return this.table.refuse(refusal);
    const isSteal = !faceDown && this.hand.value[slot] === 'steal';
    this.pick(null);
    await this.send('playCard', isSteal ? { slot, target: this.aim.value } : { slot, faceDown });
  }

  async fire(): Promise<void> {
    if (!this.requireTurn() || !this.canMove.value) return;
    const target = this.aim.value;
    if (target === null) return this.table.refuse('no_aim');
    this.pick(null);
    await this.send('fire', { target });
  }

  async whisper(says: Round): Promise<void> {
    if (this.canWhisper.value) await this.send('whisper', { says });
  }

  private get shotKey(): string {
    const { matchId, turn, activeSeat } = this.match.state.value;
    return `${matchId} ${turn} ${activeSeat}`;
  }

  private send(type: string, payload: object): Promise<void> {
    return this.pending.send(type, { turn: this.match.frame.state.turn, ...payload });
  }

  private requireTurn(): boolean {
    if (this.match.shooter.value !== null && !this.isMyTurn.value)
      this.table.refuse(this.table.seat.value < 0 ? 'not_seated' : 'not_your_turn');
    return this.isMyTurn.value;
  }
}
