import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Party, PartyTable } from '../../common/party/wire.ts';
import { me } from '../session.ts';
import { isTabHidden } from '../tabHidden.ts';
import { TableSession } from '../table/TableSession.ts';
import type { Membership } from './Membership.ts';
import type { PartyFeed } from './PartyFeed.ts';

/** How long a result stays, and how long if the next round has started already. */
const RESULT_MS = { usual: 6000, hurried: 1500 };
/** How long a table's last step may come after the party's news of it. */
const LAST_STEP_MS = 3000;

/** Decides which table a member's page shows: their own, then one to watch, then none. */
export class TableFollower {
  readonly table = signal<TableSession | null>(null);
  /** The party as the page may show it. The news that a table is done waits for its last animation. */
  readonly party = signal<Party | null>(null);

  /** The tables of this round that are still worth going to. */
  readonly running = computed((): PartyTable[] => {
    const party = this.feed.party.value;
    if (party?.phase !== 'playing') return [];
    return party.tables.filter(({ code, done }) => !done && !this.finished.value.includes(code));
  });

  readonly ownTable = computed(
    () => this.running.value.find(({ playerIds }) => playerIds.includes(me.value?.id ?? ''))?.code,
  );

  /** The tables that this page has seen to their end, which the party's stream may not know yet. */
  private readonly finished = signal<string[]>([]);
  /** The round in which the viewer has chosen the standings over watching. */
  private readonly unwatchedRound = signal(0);
  private endVisit: (() => void) | undefined;

  /** How much longer the table stays on the page; null while there is more to see at it. */
  private readonly lingerMs = computed((): number | null => {
    const table = this.table.value;
    if (!table || table.playback.queue.value.some(({ events }) => events.length > 0)) return null;
    const isCalled = (this.ownTable.value ?? table.code) !== table.code;
    if (table.result.shown.value) return isCalled ? RESULT_MS.hurried : RESULT_MS.usual;
    if (table.isClosed.value) return 0;
    if (this.running.value.some(({ code }) => code === table.code)) return null;
    return isCalled || !table.isLive.value ? 0 : LAST_STEP_MS;
  });

  constructor(
    private readonly feed: PartyFeed,
    private readonly membership: Membership,
  ) {}

  /** Runs until the returned function is called. No seat is ever given up here. */
  follow(): () => void {
    const stops = [
      effect(() => this.goToNextTable()),
      effect(() => this.showParty()),
      effect(() => {
        const ms = this.lingerMs.value;
        if (ms === null) return;
        const timer = setTimeout(() => this.moveOn(), ms);
        return () => clearTimeout(timer);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.open(null);
    };
  }

  /** Leaves a table whose match is over. */
  moveOn(): void {
    const code = this.table.value?.code;
    if (!code) return;
    batch(() => {
      this.finished.value = [...this.finished.value, code];
      this.open(null);
    });
  }

  watch(code: string): void {
    this.unwatchedRound.value = 0;
    if (code !== this.table.value?.code) this.open(code);
  }

  stopWatching(): void {
    batch(() => {
      this.unwatchedRound.value = this.feed.party.value?.round ?? 0;
      this.open(null);
    });
  }

  private goToNextTable(): void {
    const party = this.feed.party.value;
    if (!this.membership.isIn.value) return void untracked(() => this.open(null));
    // A hidden tab takes no seat, so that a table does not start with somebody who is not there.
    if (!party || this.table.value || isTabHidden.value || this.feed.status.value !== 'live')
      return;
    const running = this.unwatchedRound.value === party.round ? [] : this.running.value;
    // Spectators spread over the tables, so that no one table has to serve them all.
    const position = party.members.findIndex(({ id }) => id === me.value?.id);
    const code = this.ownTable.value ?? running[Math.max(0, position) % running.length]?.code;
    if (code) untracked(() => this.open(code));
  }

  private showParty(): void {
    const party = this.feed.party.value;
    const table = this.table.value;
    const isRunning = this.running.value.some(({ code }) => code === table?.code);
    if (!table || isRunning || table.result.shown.value) this.party.value = party;
  }

  private open(code: string | null): void {
    this.endVisit?.();
    const table = code ? new TableSession(code) : null;
    table?.chatLog.recall(this.feed.chat.value);
    this.endVisit = table?.visit(code !== this.ownTable.value);
    this.table.value = table;
  }
}
