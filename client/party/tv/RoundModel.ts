import { signal } from '@preact/signals';
import type { Party, PartyTable } from '../../../common/party/wire.ts';
import { gameEntry } from '../../games/index.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { MAX_LAG_MS } from '../../table/Playback.ts';
import { FeaturedTable } from './FeaturedTable.ts';
import { TableFeed } from './TableFeed.ts';
import { awaitsPlayers, hasEnded } from './tableProgress.ts';

const TILES = 3;
const ROTATE_MS = 12_000;
const WINNER_MS = 4000;
/** A game without turns holds back no outcome while it animates. */
const REAL_TIME_DELAY_MS = 1500;

const isSame = <T>(one: T[], other: T[]): boolean =>
  one.length === other.length && one.every((item, at) => item === other[at]);

/** Decides which of a round's tables is shown large, which are tiles, and whose results may be told. */
export class RoundModel {
  readonly client = signal<GameClient | 'loading' | 'failed'>('loading');
  readonly featured = signal<FeaturedTable | null>(null);
  readonly tiles = signal<string[]>([]);
  /** The featured table's, the tiles', and those of the tiles that come next. */
  readonly feeds = signal<TableFeed[]>([]);
  /** The tables whose endings their players have had time to see. */
  readonly revealed = signal<string[]>([]);
  /** Whether the featured table waits for the players of its first match. */
  readonly isGathering = signal(false);
  private readonly doneAt = new Map<string, number>();
  private featuredEndedAt: number | null = null;
  private rotatedAt = performance.now();
  /** The other tables, in the order in which they get a tile. */
  private order: string[];

  constructor(
    private readonly party: Party,
    readonly game: string,
  ) {
    this.order = party.tables.map(({ code }) => code);
    gameEntry(game)
      .load()
      .catch(() => 'failed' as const)
      .then((client) => {
        this.client.value = client;
      });
  }

  /** Whether every table's ending has been shown. */
  hasShown(tables: PartyTable[]): boolean {
    return tables.every(({ code }) => this.revealed.value.includes(code)) && this.hasShownWinner;
  }

  /** Call often, with the round as the server has it. */
  update(heard: Party): void {
    const { tables } = heard;
    const client = this.client.value;
    const isRealTime = typeof client !== 'string' && client.turnMs === 0;
    const delayMs = isRealTime ? REAL_TIME_DELAY_MS : MAX_LAG_MS;
    const running = tables.filter(({ done }) => !done).map(({ code }) => code);
    for (const feed of this.feeds.value) {
      feed.advance(delayMs);
      if (running.includes(feed.code)) feed.retryIfRefused();
      else if (this.revealed.value.includes(feed.code)) feed.close();
    }
    this.reveal(heard, delayMs);
    if (typeof client !== 'string') this.pickFeatured(running, client);
    const state = this.featured.value?.feed.latest?.state;
    this.isGathering.value =
      state !== undefined &&
      awaitsPlayers(state) &&
      running.includes(this.featured.value?.feed.code ?? '');
    this.rotate();
    this.connect(running);
  }

  close(): void {
    this.featured.value?.stop();
    for (const feed of this.feeds.value) feed.close();
  }

  private get hasShownWinner(): boolean {
    return this.featuredEndedAt === null || performance.now() - this.featuredEndedAt >= WINNER_MS;
  }

  private reveal({ tables, pairings }: Party, delayMs: number): void {
    const now = performance.now();
    const featured = this.featured.value;
    const shown = featured?.playback.shown.value?.state;
    if (shown && hasEnded(shown)) this.featuredEndedAt ??= now;
    const fresh = tables.filter(({ code, done, matchId }) => {
      if (!done || this.revealed.value.includes(code)) return false;
      const hasScore = pairings.some(({ table, wins }) => table === code && wins.some(Boolean));
      // The host has ended it, so there is no result to spoil.
      if (!matchId && !hasScore) return true;
      const doneAt = this.doneAt.get(code) ?? now;
      this.doneAt.set(code, doneAt);
      const isDue = now - doneAt >= delayMs;
      if (code !== featured?.feed.code) return isDue;
      return this.featuredEndedAt !== null || (isDue && !featured.isAnimating);
    });
    if (fresh.length > 0)
      this.revealed.value = [...this.revealed.value, ...fresh.map(({ code }) => code)];
  }

  /**
   * Stays with a table to its end. A tournament then shows the highest that still plays. Free play
   * prefers one that has started, and leaves a table that gathers for it.
   */
  private pickFeatured(running: string[], client: GameClient): void {
    const current = this.featured.value;
    const candidates = this.party.tournament ? running.slice(0, 1) : running;
    const others = this.feeds.value.filter(
      (feed) => feed !== current?.feed && candidates.includes(feed.code) && feed.latest,
    );
    const started = others.find(({ latest }) => latest?.state.phase === 'playing');
    const isFinished =
      !current || (this.revealed.value.includes(current.feed.code) && this.hasShownWinner);
    const state = current?.feed.latest?.state;
    const next = isFinished ? (started ?? others[0]) : state && awaitsPlayers(state) && started;
    if (!next) return;
    current?.stop();
    this.order = this.order.filter((code) => code !== next.code);
    if (current) this.order.push(current.feed.code);
    this.featuredEndedAt = null;
    this.featured.value = new FeaturedTable(next, client);
  }

  /** When the tables outnumber the tiles, they take turns, and finished ones drop out. */
  private rotate(): void {
    const now = performance.now();
    if (now - this.rotatedAt >= ROTATE_MS && this.order.length > TILES) {
      this.rotatedAt = now;
      const turned = [...this.order.slice(TILES), ...this.order.slice(0, TILES)];
      const unfinished = turned.filter((code) => !this.revealed.value.includes(code));
      this.order = [...new Set([...unfinished, ...turned])].slice(
        0,
        Math.max(TILES, unfinished.length),
      );
    }
    const tiles = this.featured.value ? this.order.slice(0, TILES) : [];
    if (!isSame(tiles, this.tiles.value)) this.tiles.value = tiles;
  }

  /** The next tiles are joined early, so that they have a delayed frame when their turn comes. */
  private connect(running: string[]): void {
    const known = this.feeds.value;
    const tiles = this.order.slice(0, TILES);
    const next = this.order.slice(TILES).filter((code) => running.includes(code));
    const top = this.party.tournament ? running.slice(0, 1) : [];
    const wanted = [this.featured.value?.feed.code ?? [], top, tiles, next.slice(0, TILES)].flat();
    const feeds = [...new Set(wanted)].flatMap(
      (code) =>
        known.find((feed) => feed.code === code) ??
        (running.includes(code) ? new TableFeed(this.party.code, code) : []),
    );
    for (const feed of known) if (!feeds.includes(feed)) feed.close();
    if (!isSame(feeds, known)) this.feeds.value = feeds;
  }
}
