import { CloseCode, type MessageContext, Room } from '@colyseus/core';
import { z } from 'zod';
import { SIZES } from '../../common/limits.ts';
import { type Reason, Refusal, reasonFor } from '../../common/refusals.ts';
import type { Bot, GameTypes, Rules } from '../../common/rules.ts';
import { CLOSE_CODES, type JoinRequest } from '../../common/wire.ts';
import { parseInput } from '../input.ts';
import type { Services } from '../services.ts';
import { Chat } from './Chat.ts';
import { Connections, type TableClient, type Ticket, ticketOf } from './Connections.ts';
import { Deadlines } from './Deadlines.ts';
import { projectTable } from './projection.ts';
import { cancelReservations } from './reservations.ts';
import { Table, type TableRow } from './Table.ts';
import type { AnyTableState } from './TableState.ts';
import { type DueAction, waitsOf } from './waits.ts';

const OK = { ok: true };
const READY = z.object({
  nonce: z
    .string()
    .max(SIZES.nonceCharacters)
    .refine((nonce) => nonce.isWellFormed(), 'Invalid input: half of a surrogate pair')
    .default(''),
});
const CHAT = z.object({ text: z.string() });

/** Connects a `Table` to Colyseus. A game's room adds its rules, its requests and its state. */
export abstract class TableRoom<
  G extends GameTypes = GameTypes,
  State extends AnyTableState = AnyTableState,
> extends Room<{ state: State; client: TableClient }> {
  protected abstract readonly rules: Rules<G>;
  protected abstract readonly bot: Bot<G>;
  /** The payload of each request that is a move. Its type and seat are added here. */
  protected abstract readonly moveRequests: Record<string, z.ZodType<object>>;
  /** The message that carries a seat's secret. */
  protected abstract readonly secretMessage: string;
  /** Copies the public view into the schema; null while there is no match to show. */
  protected abstract projectView(view: G['view'] | null): void;

  override autoDispose = false;

  private services!: Services;
  private table!: Table<G>;
  private deadlines!: Deadlines<DueAction>;
  private readonly connections = new Connections();
  private readonly chat = new Chat();
  /** The secret that each connection was last sent, as JSON. */
  private readonly told = new WeakMap<TableClient, string>();
  private isClosed = false;

  override onCreate({ services, row }: { services: Services; row: TableRow }): void {
    this.roomId = row.code;
    this.services = services;
    this.table = new Table(this.rules, row);
    this.deadlines = new Deadlines(services.clock, (key) => this.onDue(key));

    // Patches go out by hand, at once. Without a timestep, Colyseus would tick 60 times a second.
    this.setTimestep(() => {}, 1000);
    this.patchRate = null;

    this.defineRequests();
    this.publish();
  }

  /** Called by the join route before it reserves a connection. Returns why not, or null. */
  admit(ticket: Ticket, { watch, takeOver }: JoinRequest): Reason | null {
    if (this.isClosed) return reasonFor('no_such_table');
    if (takeOver === false && this.connections.isInOtherTab(ticket)) {
      return reasonFor('open_elsewhere');
    }
    if (watch || this.table.seatOf(ticket.player.id) >= 0) return null;
    if (this.table.isFull) return reasonFor('table_full');
    this.table.sit(ticket.player);
    this.publish();
    return null;
  }

  override onJoin(client: TableClient): void {
    this.connections.add(client);
    this.publish();
    this.startIfReady();
  }

  override onLeave(client: TableClient, code?: number): void {
    if (this.isClosed || !this.connections.isCurrent(client)) return;
    const seat = this.table.seatOf(ticketOf(client).player.id);
    if (seat >= 0 && code === CloseCode.CONSENTED) this.giveUpSeat(seat);
    this.connections.remove(client);
    this.publish();
  }

  override disconnect(code?: number): Promise<unknown> {
    this.isClosed = true;
    this.deadlines.want([]);
    this.services.listing.remove(this.roomId);
    cancelReservations(this);
    return super.disconnect(code);
  }

  override onUncaughtException(error: Error): void {
    this.services.log.error({ err: error, table: this.roomId }, 'A table failed');
  }

  private defineRequests(): void {
    for (const [type, schema] of Object.entries(this.moveRequests)) {
      this.onSeatRequest(type, (seat, payload) => {
        this.table.play({ type, seat, ...parseInput(schema, payload) } as G['move']);
      });
    }
    this.onSeatRequest('surrender', (seat) => {
      this.table.play({ type: 'forfeit', seat, cause: 'surrender' });
    });
    this.onSeatRequest('ready', (seat, payload) => {
      this.table.ready(seat, parseInput(READY, payload).nonce);
    });
    this.onRequest('chat', ({ player }, payload) => {
      const { text } = parseInput(CHAT, payload);
      this.broadcast('chat', this.chat.say(player, this.table.seatOf(player.id), text));
      return OK;
    });
    this.onRequest('chatHistory', () => ({ lines: this.chat.history }));
    // Without this, Colyseus closes the socket with the unknown type as the reason, which can throw.
    this.onMessage('*', () => {});
  }

  private onSeatRequest(type: string, change: (seat: number, payload: unknown) => void): void {
    this.onRequest(type, ({ player }, payload) => {
      const seat = this.table.seatOf(player.id);
      if (seat < 0) throw new Refusal('not_seated');
      change(seat, payload);
      this.publish();
      this.startIfReady();
      return OK;
    });
  }

  private onRequest(type: string, answer: (ticket: Ticket, payload: unknown) => object): void {
    this.onMessage(type, (client: TableClient, payload: unknown, context: MessageContext) => {
      try {
        if (!this.connections.isCurrent(client)) throw new Refusal('open_elsewhere');
        return answer(ticketOf(client), payload);
      } catch (error) {
        if (error instanceof Refusal) return context.reject(error.reason);
        this.onUncaughtException(error as Error);
        return context.reject(reasonFor('server_error'));
      }
    });
  }

  private startIfReady(): void {
    const { table, connections } = this;
    if (!table.isAllReady || !table.players.every((player) => connections.isPresent(player)))
      return;
    table.start(this.services.newSeed());
    this.publish();
  }

  private giveUpSeat(seat: number): void {
    if (this.table.phase === 'playing') {
      this.table.play({ type: 'forfeit', seat, cause: 'left' });
      // The result goes out while the leaver's name is still on the seat.
      this.publish();
    }
    this.table.stand(seat);
  }

  private onDue(key: string): void {
    try {
      const action = this.deadlines.take(key);
      if (action) this.carryOut(action);
      this.publish();
    } catch (error) {
      this.onUncaughtException(error as Error);
    }
  }

  private carryOut(action: DueAction): void {
    const { table } = this;
    switch (action.type) {
      case 'timeout':
      case 'abandon':
        table.play(action);
        break;
      case 'drop':
        table.play({ type: 'forfeit', seat: action.seat, cause: 'dropped' });
        break;
      case 'houseMove':
        this.playForHouse(action.seat);
        break;
      case 'unseat':
        table.stand(action.seat);
        break;
      case 'close':
        void this.disconnect(CLOSE_CODES.tableClosed);
        break;
    }
  }

  private playForHouse(seat: number): void {
    const state = this.table.match?.step.state;
    if (!state) return;
    const move = this.bot.move(this.rules.view(state), seat, this.rules.secret(state, seat));
    if (move) this.table.play(move);
  }

  /** Brings timers, secrets, the schema and the lobby up to date, and sends one patch. */
  private publish(): void {
    if (this.isClosed) return;
    const { table, connections, deadlines } = this;
    const shown = table.phase === 'waiting' ? null : table.match;
    deadlines.want(waitsOf(table, connections, this.bot));
    this.tellSecrets();
    projectTable(this.state, table, connections, deadlines);
    this.projectView(shown && this.rules.view(shown.step.state));
    this.broadcastPatch();
    this.services.listing.update(table, connections);
  }

  /** A secret goes ahead of its patch, so that a bot which reacts to patches already has it. */
  private tellSecrets(): void {
    const { match } = this.table;
    match?.players.forEach((player, seat) => {
      const client = this.connections.of(player.id);
      if (!client) return;
      const secret = this.rules.secret(match.step.state, seat);
      const json = JSON.stringify(secret);
      if (secret && json !== this.told.get(client)) client.send(this.secretMessage, secret);
      this.told.set(client, json);
    });
  }
}
