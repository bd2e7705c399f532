import { randomUUID } from 'node:crypto';
import { Conditions } from '../../../Conditions.ts';
import type { BenchTable, BenchTarget } from '../../BenchTarget.ts';
import { launchPeer } from '../../launch.ts';
import { nextMove } from '../duel.ts';
import { game } from './game.ts';
import { boardgameIo, type GameClient, type Shown } from './library.ts';

class BoardgameTable implements BenchTable {
  private readonly conditions = new Conditions();
  private readonly clients: GameClient[];
  private step = 0;

  constructor(server: string) {
    const matchID = randomUUID();
    // Straight to a WebSocket, one for each player, as on the other servers.
    const socketOpts = { transports: ['websocket'], forceNew: true };
    this.clients = ['0', '1'].map((playerID) => {
      const multiplayer = boardgameIo('multiplayer').SocketIO({ server, socketOpts });
      return boardgameIo('client').Client({ game, multiplayer, matchID, playerID, debug: false });
    });
  }

  get isPlaying(): boolean {
    return this.shownTo(0)?.playing === true;
  }

  /** One after the other, because the first to connect creates the match. */
  async sit(): Promise<void> {
    for (const [seat, client] of this.clients.entries()) {
      client.subscribe(() => this.conditions.check());
      client.start();
      await this.seenBy(seat);
    }
  }

  async start(): Promise<void> {
    this.clients[this.seatOnTurn]?.moves.rematch();
    this.step += 1;
    await Promise.all([this.seenBy(0), this.seenBy(1)]);
  }

  async move(): Promise<number> {
    const seat = this.seatOnTurn;
    const { view, peek } = this.shownTo(seat) as Shown;
    const move = nextMove(view, peek);
    const sentAt = performance.now();
    this.clients[seat]?.moves.play(move);
    this.step += 1;
    const [seenAt] = await Promise.all([this.seenBy(1 - seat), this.seenBy(seat)]);
    return seenAt - sentAt;
  }

  async leave(): Promise<void> {
    for (const client of this.clients) client.stop();
  }

  private get seatOnTurn(): number {
    return Number(this.clients[0]?.getState()?.ctx.currentPlayer);
  }

  private shownTo(seat: number): Shown | undefined {
    return this.clients[seat]?.getState()?.G;
  }

  private seenBy(seat: number): Promise<number> {
    return this.conditions.until('An update', () => this.shownTo(seat)?.step === this.step);
  }
}

export const boardgame: BenchTarget = {
  name: 'boardgame.io 0.50',
  start: () => launchPeer('boardgame'),
  async seat(url: string): Promise<BoardgameTable> {
    const table = new BoardgameTable(url);
    await table.sit();
    return table;
  },
};
