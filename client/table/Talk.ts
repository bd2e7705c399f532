import { signal } from '@preact/signals';
import type { ChatLine, Player } from '../../common/wire.ts';
import type { GameEvent } from './GameClient.ts';
import { isSilenced } from './muted.ts';

const KEPT_ENTRIES = 200;

/** Something that happened to the table rather than in a match. */
export type Notice = 'countdown' | 'calledOff' | 'full' | 'void';

export type TalkEntry = { key: string } & (
  | { line: ChatLine }
  | { event: GameEvent; players: Player[] }
  | { notice: Notice }
);

/** Chat and the game log, in the order in which this viewer saw them. */
export class Talk {
  readonly entries = signal<TalkEntry[]>([]);
  /** The last line that was said while this page was open. */
  readonly latest = signal<ChatLine | null>(null);
  readonly unread = signal(0);
  private eventCount = 0;

  hear(line: ChatLine): void {
    this.recall([line]);
    if (isSilenced(line.playerId)) return;
    this.latest.value = line;
    this.unread.value += 1;
  }

  /** Adds the lines that this page has not seen yet. */
  recall(lines: ChatLine[]): void {
    const known = new Set(this.entries.value.map(({ key }) => key));
    this.add(lines.filter(({ id }) => !known.has(id)).map((line) => ({ key: line.id, line })));
  }

  log(event: GameEvent, players: Player[]): void {
    this.add([{ key: this.nextKey(), event, players }]);
  }

  announce(notice: Notice): void {
    this.add([{ key: this.nextKey(), notice }]);
  }

  /** Entries from before a refresh have keys too. */
  private nextKey(): string {
    this.eventCount += 1;
    return `${performance.timeOrigin} ${this.eventCount}`;
  }

  private add(entries: TalkEntry[]): void {
    this.entries.value = [...this.entries.value, ...entries].slice(-KEPT_ENTRIES);
  }
}
