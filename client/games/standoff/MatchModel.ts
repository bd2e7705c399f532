import { computed, signal } from '@preact/signals';
import type { Round } from '../../../common/cylinder.ts';
import type {
  Secret,
  StandoffEvent,
  StandoffSnapshot,
} from '../../../common/games/standoff/types.ts';
import type { Frame, Playback } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';

export type StandoffFrame = Frame<StandoffSnapshot, StandoffEvent>;
export type SeatSnapshot = StandoffSnapshot['players'][number];

const NO_SECRET: Secret = { hand: [], faceDown: null, next: null };

function secretIn({ secret, secrets }: StandoffFrame, seat: number): Secret {
  return ((secrets ? secrets[seat] : secret) as Secret | null) ?? NO_SECRET;
}

/** The table as the opening starts: everyone has hearts, and nothing is dealt or loaded. */
function beforeDeal(state: StandoffSnapshot): StandoffSnapshot {
  const players = state.players.map((player) => ({ ...player, cards: 0 }));
  return { ...state, players, liveLeft: 0, blankLeft: 0 };
}

/** The match as this viewer has seen it played. Nothing here runs ahead of the animations. */
export class MatchModel {
  readonly playback: Playback<StandoffSnapshot, StandoffEvent>;
  readonly isDim = signal(false);
  /** One step can have many events, so the scene shows the state between them. */
  private readonly partial = signal<{ of: StandoffFrame; state: StandoffSnapshot } | null>(null);
  /** The round that has just left the cylinder, which shows who lied about it. */
  private readonly exposed = signal<{ of: StandoffFrame; round: Round } | null>(null);

  constructor(readonly table: TableView) {
    this.playback = table.playback as unknown as Playback<StandoffSnapshot, StandoffEvent>;
  }

  get frame(): StandoffFrame {
    return this.playback.shown.value as StandoffFrame;
  }

  private readonly playing = computed(() => this.playback.queue.value[0]);

  private readonly isOpening = computed(() => this.playing.value?.events[0]?.type === 'deal');

  readonly state = computed((): StandoffSnapshot => {
    const [playing, partial] = [this.playing.value, this.partial.value];
    if (partial && partial.of === playing) return partial.state;
    return playing && this.isOpening.value ? beforeDeal(playing.state) : this.frame.state;
  });

  /** The match's players, with those who have left it. */
  readonly players = computed(() => {
    const state = this.state.value;
    return (this.table.withOwnPlayers?.(state) ?? state).players as SeatSnapshot[];
  });

  /** True from a shot to the end of its animation. Even a refusal could reveal the outcome then. */
  readonly isInSuspense = computed(() =>
    this.isAwaiting(({ type }) => type === 'shot' || type === 'deal' || type === 'forfeit'),
  );

  /** The seat that can fire now, or null. */
  readonly shooter = computed(() => {
    const { phase, activeSeat } = this.frame.state;
    const isOn = phase === 'playing' && this.table.isLive.value && !this.isInSuspense.value;
    return isOn ? activeSeat : null;
  });

  /** The next round, if the viewer may know it. A replay knows it whenever any seat did. */
  readonly next = computed((): Round | null => {
    if (this.hasRoundChanged.value) return null;
    const known = this.state.value.players.map((_, seat) => this.secretOf(seat)?.next);
    return known.find(Boolean) ?? null;
  });

  /** What the standing whispers are held against, once the viewer may see a lie for one. */
  readonly truth = computed((): Round | null => {
    const exposed = this.exposed.value;
    if (exposed && exposed.of === this.playing.value) return exposed.round;
    return this.table.showsSecrets ? this.next.value : null;
  });

  private readonly hasRoundChanged = computed(() => {
    const [now, shown] = [this.state.value, this.frame.state];
    return now.spent !== shown.spent || now.inverted !== shown.inverted;
  });

  /** Null for a seat whose secret the viewer may not see. */
  secretOf(seat: number): Secret | null {
    const { state, secrets } = this.frame;
    if (!secrets && seat !== this.table.seat.value) return null;
    const hasCards = state.phase === 'playing' && !this.isOpening.value;
    const isLiving = (this.state.value.players[seat]?.hp ?? 0) > 0;
    const known = hasCards ? secretIn(this.frame, seat) : NO_SECRET;
    if (!isLiving) return { ...NO_SECRET, next: known.next };
    return { ...known, hand: this.withoutCardInFlight(known.hand, seat) };
  }

  /** A card leaves the hand as its animation starts. */
  private withoutCardInFlight(hand: Secret['hand'], seat: number): Secret['hand'] {
    const playing = this.playing.value;
    const first = playing?.events[0];
    const isPlayed = (first?.type === 'card' || first?.type === 'faceDown') && first.seat === seat;
    if (!playing || !isPlayed) return hand;
    const after = secretIn(playing, seat).hand;
    return hand.map((card, slot) => (card === after[slot] ? card : ''));
  }

  /** Whether such an event has arrived and is not fully shown yet. */
  isAwaiting(matches: (event: StandoffEvent) => boolean): boolean {
    return this.playback.queue.value.some(({ events }) => events.some(matches));
  }

  /** Shows a change at once, ahead of the end of the step that is being played. */
  show(changes: Partial<StandoffSnapshot>): void {
    const of = this.playing.value;
    if (of) this.partial.value = { of, state: { ...this.state.value, ...changes } };
  }

  showSeat(seat: number, changes: Partial<SeatSnapshot>): void {
    const { players } = this.state.value;
    this.show({ players: players.map((one, at) => (at === seat ? { ...one, ...changes } : one)) });
  }

  addCards(seat: number, count: number): void {
    this.showSeat(seat, { cards: (this.state.value.players[seat]?.cards ?? 0) + count });
  }

  /** Takes a round out of the counts, which hold it as it was loaded. */
  showSpent(round: Round): void {
    const { spent, inverted, liveLeft, blankLeft } = this.state.value;
    const of = this.playing.value;
    const live = Number((round === 'live') !== inverted);
    if (of) this.exposed.value = { of, round };
    this.show({
      spent: [...spent, round],
      liveLeft: liveLeft - live,
      blankLeft: blankLeft - (1 - live),
      inverted: false,
      searched: false,
    });
  }
}
