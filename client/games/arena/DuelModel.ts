import { computed, signal } from '@preact/signals';
import type {
  ArenaEvent,
  ArenaSnapshot,
  Condition,
  Setup,
  Skill,
} from '../../../common/games/arena/types.ts';
import { PendingMoves } from '../../table/PendingMoves.ts';
import type { Frame } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';

/** A number or a word that rises from a fighter. */
export interface FloatingText {
  id: number;
  seat: number;
  text: string;
  color: string;
}

/** The duel as this viewer has seen it played, and the move that they can ask for. */
export class DuelModel {
  readonly floatingTexts = signal<FloatingText[]>([]);
  /** Each seat's condition after the events of the current frame that have been animated so far. */
  private readonly played = signal<{ frame: object; sides: Record<number, Condition> } | null>(
    null,
  );
  private readonly pending: PendingMoves;
  private lastTextId = 0;

  constructor(readonly table: TableView) {
    this.pending = new PendingMoves(table);
  }

  /** The frame on show. The first is shown before its animation, because it brings the fighters. */
  readonly frame = computed(() => {
    const { current, shown } = this.table.playback;
    return (current.value?.state.step === 1 ? current.value : shown.value) as Frame<
      ArenaSnapshot,
      ArenaEvent
    >;
  });

  private readonly setupJson = computed(() => this.frame.value.state.setup);

  /** Null before the first duel. */
  readonly setup = computed((): Setup | null => JSON.parse(this.setupJson.value || 'null'));

  readonly sides = computed((): Condition[] => {
    const played = this.played.value;
    const isCurrent = played?.frame === this.table.playback.queue.value[0];
    const landed = isCurrent ? played?.sides : undefined;
    return this.frame.value.state.players.map((player, seat) => landed?.[seat] ?? player);
  });

  /** The seat that can move now, or null. */
  readonly mover = computed(() => {
    const { playback, isLive } = this.table;
    const isBusy =
      this.pending.isWaiting.value || playback.queue.value.some(({ events }) => events.length > 0);
    const { phase, activeSeat } = this.frame.value.state;
    return phase === 'playing' && isLive.value && !isBusy ? activeSeat : null;
  });

  readonly isMyTurn = computed(() => this.mover.value === this.table.seat.value);

  /** Records a fighter's condition once an event's animation has reached them. */
  applyEvent(frame: object, seat: number, after: Condition): void {
    const earlier = this.played.value?.frame === frame ? this.played.value.sides : {};
    this.played.value = { frame, sides: { ...earlier, [seat]: after } };
  }

  showText(seat: number, text: string, color: string): void {
    this.floatingTexts.value = [
      ...this.floatingTexts.value.slice(-5),
      { id: ++this.lastTextId, seat, text, color },
    ];
  }

  async use(skill: Skill | undefined): Promise<void> {
    const { table } = this;
    if (!skill || this.mover.value === null) return;
    if (!this.isMyTurn.value) return table.refuse('not_your_turn');
    if (skill.cost > (this.sides.value[table.seat.value]?.mp ?? 0)) return table.refuse('no_mp');
    await this.pending.send('useSkill', { skill: skill.id, turn: this.frame.value.state.turn });
  }
}
