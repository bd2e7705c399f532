import { computed, signal } from '@preact/signals';
import type { Advice } from '../../common/review.ts';
import type { ChatLine, TableSnapshot } from '../../common/wire.ts';
import { type AnnouncementNews, hearAnnouncement } from '../announcement.ts';
import type { GameEntry } from '../games/entry.ts';
import { gameEntry } from '../games/index.ts';
import { justLeft } from '../lobby/justLeft.ts';
import { codeOf } from '../refusals.ts';
import { me } from '../session.ts';
import { Witness } from '../shuffle/Witness.ts';
import { stored } from '../stored.ts';
import { Connection } from './Connection.ts';
import type { GameClient, GameEvent } from './GameClient.ts';
import { noticesBetween } from './notices.ts';
import { type Frame, Playback } from './Playback.ts';
import type { TableView } from './TableView.ts';
import { Talk } from './Talk.ts';

const coachChoice = stored<boolean>('sessionStorage', 'coach');

/** One visit to one table: what the page shows, and what the player can ask for. */
export class TableSession implements TableView {
  readonly game = signal<{ name: string; client: GameClient } | 'loading' | 'failed'>('loading');
  readonly talk = new Talk();
  readonly showsSecrets = false;
  readonly isMyTurn = signal(false);
  readonly isHidden = signal(document.hidden);
  readonly hasDialog = signal(false);
  readonly isCovered = computed(() => this.isHidden.value || this.hasDialog.value);
  readonly refused: TableView['refused'] = signal(null);
  readonly isCoachOn = signal(coachChoice.read() === true);
  readonly advice = signal<Advice | null>(null);

  readonly playback = new Playback({
    now: () => performance.now(),
    isHidden: () => document.hidden,
    onPlayed: (event, frame) => this.onPlayed(event, frame),
  });

  readonly isLive = computed(
    () => this.connection.status.value.kind === 'open' && !this.playback.shown.value?.state.stalled,
  );

  readonly seat = computed(() => this.seatIn(this.playback.shown.value?.state));
  readonly nearSeat = computed(() => Math.max(0, this.seat.value));

  /** Whether the opening of a match is being animated, while `shown` is still the time before it. */
  readonly isOpening = computed(() => {
    const playing = this.playback.queue.value[0];
    return playing?.state.step === 1 && playing.events.length > 0;
  });

  /** Set on the way to signing up, from which the player may come back for a rematch. */
  keepsSeat = false;
  /** The state with the last played event. It still names a player who has left since. */
  lastStep: TableSnapshot | null = null;
  readonly connection: Connection;
  readonly witness: Witness;
  private entry: GameEntry | null = null;
  private live: TableSnapshot | null = null;
  private wasTurnedAway = false;
  private secret: unknown = null;

  constructor(readonly code: string) {
    this.witness = new Witness(code);
    justLeft.value = null;
    this.connection = new Connection(code, {
      onGame: (name) => this.load(name),
      onFull: () => {
        this.wasTurnedAway = true;
      },
      onState: (state, isFirst) => this.onState(state, isFirst),
      onMessage: (type, payload) => this.onMessage(type, payload),
    });
  }

  async ask(type: string, payload?: object): Promise<boolean> {
    try {
      await this.connection.request(type, payload);
      return true;
    } catch (error) {
      this.refuse(codeOf(error));
      return false;
    }
  }

  refuse(code: string): void {
    // The match has ended on a shot that is still being animated, and saying so would spoil it.
    if (code === 'not_playing' && this.playback.queue.value.length > 0) return;
    this.refused.value = { code, at: performance.now() };
  }

  switchCoach(): void {
    this.isCoachOn.value = !this.isCoachOn.value;
    coachChoice.write(this.isCoachOn.value);
  }

  ready(): void {
    void this.ask('ready', { nonce: this.witness.pledge() });
  }

  /** Gives up the seat, and with it a running match. */
  leave(): void {
    if (this.isLive.value) justLeft.value = this.code;
    this.connection.close({ leave: true });
  }

  /** The back button slips easily, so it costs neither a running match nor a table with an invite out. */
  end(): void {
    const { phase, players = [] } = this.live ?? {};
    const isWorthKeeping =
      phase === 'playing' || (phase === 'waiting' && players.some(({ id }) => !id));
    if (isWorthKeeping || this.keepsSeat || this.connection.status.value.kind !== 'open')
      this.connection.close({ leave: false });
    else this.leave();
    this.playback.hurry();
  }

  private seatIn(state: TableSnapshot | undefined): number {
    return state?.players.findIndex(({ id }) => id === me.value?.id) ?? -1;
  }

  private load(name: string): void {
    if (this.game.value !== 'loading') return;
    this.entry = gameEntry(name);
    this.entry.load().then(
      (client) => {
        this.game.value = { name, client };
      },
      () => {
        this.game.value = 'failed';
      },
    );
  }

  private onState(state: TableSnapshot, isFirst: boolean): void {
    const isNewStep = state.step !== this.live?.step || state.matchId !== this.live.matchId;
    for (const notice of noticesBetween(this.live, state)) this.talk.announce(notice);
    this.live = state;
    if (this.entry?.shuffleName) this.witness.see(state, this.seatIn(state), isFirst);
    this.connection.isWatching = this.seatIn(state) < 0;
    // The events that a joiner finds in the state have already happened.
    this.enqueue(state, isNewStep && !isFirst ? JSON.parse(state.events) : []);
    if (!isFirst) return;
    if (this.wasTurnedAway && state.players.length > 1) {
      this.talk.announce('full');
      this.refuse('table_full');
    }
    this.wasTurnedAway = false;
    if (state.quick && state.phase === 'waiting' && this.seatIn(state) >= 0) this.ready();
    this.playback.hurry();
    this.connection.request<{ lines: ChatLine[] }>('chatHistory').then(
      ({ lines }) => this.talk.recall(lines),
      // The next link asks again.
      () => {},
    );
  }

  private onMessage(type: string, payload: unknown): void {
    if (type === 'chat') this.talk.hear(payload as ChatLine);
    if (type === 'announcement') hearAnnouncement(payload as AnnouncementNews);
    if (type !== this.entry?.secretMessage) return;
    this.witness.hearSecret(payload);
    this.secret = payload;
    const latest = this.playback.queue.value.at(-1) ?? this.playback.shown.value;
    if (latest) this.playback.push({ ...latest, events: [], secret: payload });
  }

  private enqueue(state: TableSnapshot, events: GameEvent[]): void {
    this.playback.push({ state, events, secret: this.secret, at: performance.now() });
  }

  private onPlayed(event: GameEvent, { state }: Frame): void {
    this.lastStep = state;
    const game = this.game.value;
    const isTold = typeof game === 'string' || game.client.describe(event, state.players);
    if (isTold) this.talk.log(event, state.players);
  }
}
