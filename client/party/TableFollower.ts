import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Party, PartyTable } from '../../common/party/wire.ts';
import { me } from '../session.ts';
import { isTabHidden } from '../tabHidden.ts';
import { seriesAt } from '../table/series.ts';
import { TableSession } from '../table/TableSession.ts';
import type { Membership } from './Membership.ts';
import type { PartyFeed } from './PartyFeed.ts';

/** How long a result stays, and how long if the next round has started already. */
const RESULT_MS = { usual: 6000, hurried: 1500 };
/** How long a table's last step may come after the party's news of it. */
const LAST_STEP_MS = 3000;

/** Whether the party knows who won a match of this table's series, while the page has yet to show it. */
function hasUnseenWin(party: Party | null, table: TableSession): boolean {
  const { playback, isLive, code } = table;
  const series = seriesAt(playback.shown.value?.state);
  const pairing = party?.pairings.find((one) => one.table === code);
  if (!series || !pairing || (!isLive.value && playback.queue.value.length === 0)) return false;
  return pairing.playerIds.some((id, at) => (pairing.wins[at] ?? 0) > (series.wins[id] ?? 0));
}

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

  readonly hasOtherTables = computed(() =>
    this.running.value.some(({ code }) => code !== this.table.value?.code),
  );

  /** The tables that this page has seen to their end, which the party's stream may not know yet. */
  private readonly finished = signal<string[]>([]);
  /** The round in which the viewer has chosen the standings over watching. */
  private readonly unwatchedRound = signal(0);
  private endVisit: (() => void) | undefined;

  /** Whether the page has shown the result of the table's last match. */
  private readonly hasShownEnd = computed((): boolean => {
    const table = this.table.value;
    const state = table?.playback.shown.value?.state;
    return Boolean(state && table.result.shown.value) && seriesAt(state)?.isOver !== false;
  });

  /** How much longer the table stays on the page; null while there is more to see at it. */
  private readonly lingerMs = computed((): number | null => {
    const table = this.table.value;
    if (!table || table.playback.queue.value.some(({ events }) => events.length > 0)) return null;
    const isCalled = (this.ownTable.value ?? table.code) !== table.code;
    if (this.hasShownEnd.value) return isCalled ? RESULT_MS.hurried : RESULT_MS.usual;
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
    const code = this.ownTable.value ?? this.tableToWatch(party)?.code;
    if (code) untracked(() => this.open(code));
  }

  private tableToWatch({ round, members, tournament }: Party): PartyTable | undefined {
    const running = this.running.value;
    if (this.unwatchedRound.value === round) return undefined;
    // A tournament's host has the organiser's page to attend to. Its first table is the top one.
    if (tournament) return this.membership.isHost.value ? undefined : running[0];
    // Spectators spread over the tables, so that no one table has to serve them all.
    const position = members.findIndex(({ id }) => id === me.value?.id);
    return running[Math.max(0, position) % running.length];
  }

  private showParty(): void {
    const party = this.feed.party.value;
    const table = this.table.value;
    const isRunning = this.running.value.some(({ code }) => code === table?.code);
    const isInStep = table && (isRunning ? !hasUnseenWin(party, table) : this.hasShownEnd.value);
    if (!table || isInStep) this.party.value = party;
  }

  private open(code: string | null): void {
    this.endVisit?.();
    const table = code ? new TableSession(code) : null;
    table?.chatLog.recall(this.feed.chat.value);
    this.endVisit = table?.visit(code !== this.ownTable.value);
    this.table.value = table;
  }
}
