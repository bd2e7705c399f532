import { signal } from '@preact/signals';
import type { TableSnapshot } from '../../../common/tableState.ts';
import type { Admission } from '../../../common/wire.ts';
import { callApi } from '../../api.ts';
import { Connection } from '../../table/Connection.ts';
import { LastResult } from '../../table/LastResult.ts';
import type { Frame, GameEvent } from '../../table/Playback.ts';
import { withSeatsOf } from '../../table/series.ts';
import { hasEnded } from './tableProgress.ts';

const RETRY_MS = 3000;

/** Watches one of a party's tables as a nameless spectator, up to the end of its last match. */
export class TableFeed {
  /** The newest frame that the players' own pages have had time to animate. */
  readonly delayed = signal<Frame | null>(null);
  /** The frames that came after `delayed`. */
  readonly recent: Frame[] = [];
  readonly connection: Connection;
  onFrame: ((frame: Frame, isFirst: boolean) => void) | null = null;
  private readonly result: LastResult;
  private joinedAt = 0;

  constructor(
    party: string,
    readonly code: string,
  ) {
    this.result = new LastResult(code);
    this.connection = new Connection(
      code,
      {
        onGame: () => {},
        onFull: () => {},
        onMessage: () => {},
        onState: (state, isFirst) => this.onState(state, isFirst),
      },
      // No token is sent, since this browser's player may be sitting at the table.
      () => callApi<Admission>(`parties/${party}/tables/${code}/watch`, { body: {} }),
    );
    this.join();
  }

  get latest(): Frame | null {
    return this.recent.at(-1) ?? this.delayed.peek();
  }

  /** Moves `delayed` on. A table that is still gathering has nothing to spoil. */
  advance(delayMs: number): void {
    const now = performance.now();
    const due = this.recent.findIndex(
      ({ state, at }) => state.phase !== 'waiting' && now - at < delayMs,
    );
    const frame = this.recent.splice(0, due < 0 ? this.recent.length : due).at(-1);
    if (frame) this.delayed.value = frame;
  }

  /** Nobody is there to press "Try again", so a refusal is never final. */
  retryIfRefused(): void {
    const { kind } = this.connection.status.value;
    const isTrying = kind === 'open' || kind === 'connecting' || kind === 'reconnecting';
    if (!isTrying && performance.now() - this.joinedAt > RETRY_MS) this.join();
  }

  close(): void {
    this.connection.close({ leave: true });
  }

  private join(): void {
    this.joinedAt = performance.now();
    void this.connection.join();
  }

  private onState(state: TableSnapshot, isFirst: boolean): void {
    const last = this.latest?.state;
    // The events that a joiner finds in the state have already happened.
    const isNewStep = !isFirst && (state.step !== last?.step || state.matchId !== last.matchId);
    if (last?.ending && state.matchId !== last.matchId) this.add(withSeatsOf(state, last), isFirst);
    this.result.see(state);
    const shown = state.phase === 'waiting' ? state : this.result.withOwnPlayers(state);
    this.add(shown, isFirst, isNewStep ? JSON.parse(state.events) : []);
    if (hasEnded(state)) this.close();
  }

  private add(state: TableSnapshot, isFirst: boolean, events: GameEvent[] = []): void {
    const frame: Frame = { state, events, secret: null, at: performance.now() };
    this.recent.push(frame);
    this.onFrame?.(frame, isFirst);
  }
}
