import { CloseCode, type MessageContext, Room } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { DAY_MS } from '../../common/limits.ts';
import { type Reason, Refusal, reasonFor } from '../../common/refusals.ts';
import type { Game, GameTypes } from '../../common/rules.ts';
import { CLOSE_CODES, type MatchLog, type Player } from '../../common/wire.ts';
import { parseInput } from '../input.ts';
import type { Services } from '../services.ts';
import type { StoredTable } from '../storage/reads.ts';
import { isStillWelcome } from './admission.ts';
import { Chat } from './Chat.ts';
import { type TableClient, ticketOf } from './Connections.ts';
import { Dealer, type Extent } from './Dealer.ts';
import { fillSeats, remove, setClock, setStrength } from './hosting.ts';
import { cancelReservations, shareHandshake } from './internals.ts';
import { projectStep, projectTable } from './projection.ts';
import { REQUESTS } from './requests.ts';
import type { ServedGame } from './ServedGame.ts';
import { Table } from './Table.ts';
import type { AnyTableState } from './TableState.ts';

// Each room has two such buffers. A state with four of the longest names takes under 7 kB.
Encoder.BUFFER_SIZE = 8192;

const OK = { ok: true };
const SURRENDER = { type: 'forfeit', cause: 'surrender' };

interface Options {
  services: Services;
  stored: StoredTable;
  onClosed(): void;
}

/** Answers a request. Returning nothing is `{ok: true}`. */
type Answer = (player: Player, payload: unknown) => Promise<unknown>;

/** Connects a table to Colyseus. A game's room adds the game, and the projection of its view. */
export abstract class TableRoom<
  G extends GameTypes = GameTypes,
  State extends AnyTableState = AnyTableState,
> extends Room<{ state: State; client: TableClient }> {
  protected abstract readonly game: Game<G>;
  /** Copies the public view into the schema; null while there is no match to show. */
  protected abstract projectView(view: G['view'] | null): void;

  /** The message that carries a seat's secret, if the game has any. */
  protected readonly secretMessage?: string;

  override autoDispose = false;
  isClosed = false;
  dealer!: Dealer;

  private services!: Services;
  private onClosed!: () => void;
  private readonly chat = new Chat();
  /** The secret that each connection was last sent, as JSON. */
  private readonly told = new WeakMap<TableClient, string>();

  override async onCreate({ services, stored, onClosed }: Options): Promise<void> {
    this.roomId = stored.row.code;
    this.onClosed = onClosed;
    this.services = services;
    const served = services.games[stored.row.game] as ServedGame;
    this.dealer = new Dealer(new Table(this.game.rules, stored, services), served, services, {
      publish: (extent) => this.publish(extent),
      close: (code) => void this.disconnect(code),
    });

    // Patches go out by hand, at once. Without a timestep, Colyseus would tick 60 times a second.
    this.setTimestep(() => {}, DAY_MS);
    this.patchRate = null;
    shareHandshake(this);

    this.defineRequests();
    await this.dealer.noteAttendance();
  }

  override async onJoin(client: TableClient): Promise<void> {
    const { player, loginId } = ticketOf(client);
    if (!isStillWelcome(this.dealer, player.id)) {
      client.leave(CLOSE_CODES.joinAgain);
      return;
    }
    const depart = this.services.online.arrive(player.id, loginId, () =>
      client.leave(CLOSE_CODES.loggedOut),
    );
    client.ref.once('close', depart);
    this.dealer.connections.add(client);
    await this.dealer.noteAttendance();
    // The log-in may have ended since the reservation. While storage is away, none can have.
    const hasEnded = await this.services.storage.players.byLogin(loginId).then(
      (known) => !known || known.isBanned,
      () => false,
    );
    if (hasEnded) client.leave(CLOSE_CODES.loggedOut);
    const announcement = this.services.announcer.current;
    if (announcement) client.send('announcement', { announcement });
  }

  override async onLeave(client: TableClient, code?: number): Promise<void> {
    const { dealer } = this;
    if (this.isClosed || !dealer.connections.isCurrent(client)) return;
    if (code === CloseCode.CONSENTED) {
      // A leave that cannot be stored counts as a drop.
      await dealer.leave(ticketOf(client).player.id).catch((error) => dealer.report(error));
    }
    dealer.connections.remove(client);
    await dealer.noteAttendance();
  }

  /** The moves under way are stored and answered first. The table stays stored, for the next start. */
  override onBeforeShutdown(): void {
    void this.dealer
      .stop()
      .then(() => setImmediate(() => this.disconnect(CloseCode.SERVER_SHUTDOWN)));
  }

  override disconnect(code?: number): Promise<unknown> {
    if (!this.isClosed) this.onClosed();
    this.isClosed = true;
    void this.dealer.stop();
    this.services.listing.remove(this.roomId);
    cancelReservations(this);
    return super.disconnect(code);
  }

  override onUncaughtException(error: Error): void {
    this.services.log.error({ err: error, table: this.roomId }, 'A room failed');
  }

  /** A game can add requests that are not moves. */
  protected defineRequests(): void {
    const { dealer, chat } = this;
    const { rates } = this.services;
    for (const [type, format] of Object.entries(this.game.formats.moves)) {
      this.onRequest(type, ({ id }, payload) =>
        dealer.play(id, { type, ...parseInput(format, payload) }),
      );
    }
    this.onRequest('surrender', ({ id }) => dealer.play(id, SURRENDER));
    this.onRequest('ready', ({ id }, payload) =>
      dealer.ready(id, parseInput(REQUESTS.ready, payload).nonce),
    );
    this.onRequest('unready', ({ id }) => dealer.unready(id));
    this.onRequest('setClock', ({ id }, payload) =>
      setClock(dealer, id, parseInput(REQUESTS.setClock, payload).clockFactor),
    );
    this.onRequest('setStrength', ({ id }, payload) =>
      setStrength(dealer, id, parseInput(REQUESTS.setStrength, payload).strength),
    );
    this.onRequest('fillSeats', ({ id }, payload) =>
      fillSeats(dealer, id, parseInput(REQUESTS.fillSeats, payload).strength),
    );
    this.onRequest('coach', ({ id }) => dealer.house.coach(id));
    this.onRequest('remove', ({ id }, payload) =>
      remove(dealer, id, parseInput(REQUESTS.remove, payload).playerId),
    );
    this.onRequest('chat', async (player, payload) => {
      const { text } = parseInput(REQUESTS.chat, payload);
      await rates.spend('chatLines', this.rateKey(player));
      this.broadcast('chat', chat.say(player, dealer.table.seatOf(player.id), text));
    });
    this.onRequest('chatHistory', async (player) => {
      await rates.spend('chatHistories', this.rateKey(player));
      return { lines: chat.history };
    });
    this.onRequest('matchLog', async (player): Promise<MatchLog> => {
      await rates.spend('chatHistories', `${this.rateKey(player)} matchLog`);
      const { id = '', players = [], log = [] } = dealer.table.match ?? {};
      return { matchId: id, players, steps: log };
    });
    // Without this, Colyseus closes the socket with the unknown type as the reason, which can throw.
    this.onMessage('*', () => {});
  }

  protected onRequest(type: string, answer: Answer): void {
    this.onMessage(type, async (client: TableClient, payload: unknown, context: MessageContext) => {
      try {
        const { player } = ticketOf(client);
        if (!this.dealer.connections.isCurrent(client)) throw new Refusal('open_elsewhere');
        await this.services.rates.spend('messages', this.rateKey(player));
        return (await answer(player, payload)) ?? OK;
      } catch (error) {
        return context.reject(this.reasonOf(error));
      }
    });
  }

  /** By player rather than by connection, so that joining again starts no new count. */
  private rateKey(player: Player): string {
    return `${this.roomId} ${player.id}`;
  }

  private reasonOf(error: unknown): Reason {
    this.dealer.report(error);
    return error instanceof Refusal ? error.reason : reasonFor('server_error');
  }

  /** Brings secrets, the schema and the lobby up to date, and sends one patch. */
  private publish(extent: Extent): void {
    if (this.isClosed) return;
    const { table } = this.dealer;
    const shown = table.phase === 'waiting' ? null : table.match;
    this.tellSecrets();
    if (extent === 'step') {
      projectStep(this.state, this.dealer);
    } else {
      projectTable(this.state, this.dealer);
      this.services.listing.update(this.dealer);
    }
    this.projectView(shown && table.rules.view(shown.step.state));
    this.broadcastPatch();
  }

  /** A secret goes ahead of its patch, so that a bot which reacts to patches already has it. */
  private tellSecrets(): void {
    const { table, connections } = this.dealer;
    const { match, rules } = table;
    const { secretMessage } = this;
    if (!secretMessage) return;
    match?.players.forEach((player, seat) => {
      const client = connections.of(player.id);
      if (!client) return;
      const secret = rules.secret(match.step.state, seat);
      const json = JSON.stringify(secret);
      if (secret && json !== this.told.get(client)) client.send(secretMessage, secret);
      this.told.set(client, json);
    });
  }
}
