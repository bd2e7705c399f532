import { type Client, CloseCode, type MessageContext, Room } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { Values } from '../../common/fields.ts';
import type { Game } from '../../common/game.ts';
import { DAY_MS } from '../../common/limits.ts';
import { layoutOf, STEP_FIELDS } from '../../common/tableState.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import type { Ticket } from '../base/login.ts';
import { type Connection, type LiveTable, OTHER_REQUESTS } from '../table/LiveTable.ts';
import type { StateParts } from '../table/PublicState.ts';
import { commandRequests } from '../table/requests.ts';
import type { TransportHooks } from './hooks.ts';
import { cancelReservations, shareHandshake } from './internals.ts';
import { copyFields, schemaOf } from './schema.ts';

// Each room has two such buffers. A state with four of the longest names takes under 7 kB.
Encoder.BUFFER_SIZE = 8192;

type TableClient = Client<{ auth: Ticket; userData: Connection }>;

interface RoomOptions extends TransportHooks {
  table: LiveTable;
}

/** A thin adapter between Colyseus and a table. It decides nothing. */
export abstract class TableRoom extends Room<{ client: TableClient }> {
  protected abstract readonly game: Pick<Game, 'view' | 'previews'>;

  override autoDispose = false;
  table!: LiveTable;
  private options!: RoomOptions;
  private shown: StateParts | undefined;

  override onCreate(options: RoomOptions): void {
    const { table } = options;
    this.options = options;
    this.table = table;
    this.roomId = table.code;
    this.state = new (schemaOf(layoutOf(this.game).fields, this.roomName))();

    // Patches are sent explicitly after each change. Without a timestep, Colyseus would tick 60
    // times a second.
    this.setTimestep(() => {}, DAY_MS);
    this.patchRate = null;
    shareHandshake(this);

    for (const type of [...commandRequests(table.runner.table.game).keys(), ...OTHER_REQUESTS])
      this.onMessage(type, (client, payload, context) =>
        this.onRequest(client, type, payload, context),
      );
    // Without this, Colyseus closes the socket with the unknown type as the reason, which can throw.
    this.onMessage('*', () => {});

    table.subscribe({
      onState: () => this.sendState(),
      onBroadcast: (type, payload) => this.broadcast(type, payload),
      onClosed: (code) => void this.disconnect(code),
    });
    this.sendState();
  }

  override async onJoin(client: TableClient): Promise<void> {
    const connection: Connection = {
      ticket: client.auth as Ticket,
      send: (type, payload) => client.send(type, payload),
      close: (code) => client.leave(code),
    };
    client.userData = connection;
    const closed = new Promise<void>((resolve) => client.ref.once('close', () => resolve()));
    if (await this.table.connect(connection)) await this.options.onConnected(connection, closed);
    else client.leave(CLOSE_CODES.joinAgain);
  }

  override async onLeave({ userData }: TableClient, code?: number): Promise<void> {
    if (userData) await this.table.disconnect(userData, code === CloseCode.CONSENTED);
  }

  /** The moves under way are stored and answered first. The table stays stored, for the next start. */
  override onBeforeShutdown(): void {
    void this.table.runner
      .stop()
      .then(() => setImmediate(() => this.table.close(CloseCode.SERVER_SHUTDOWN)));
  }

  override disconnect(code?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(code);
  }

  override onUncaughtException(error: Error): void {
    this.options.onFault(error);
  }

  private async onRequest(
    client: TableClient,
    type: string,
    payload: unknown,
    context: MessageContext,
  ): Promise<unknown> {
    const reply = await this.table.request(client.userData as Connection, type, payload);
    return 'answer' in reply ? reply.answer : context.reject(reply.reason);
  }

  private sendState(): void {
    const { game, shown } = this;
    const { fields, previewFields } = layoutOf(game);
    const next = this.table.runner.stateParts;
    const target = this.state as Values;
    if (next.table === shown?.table) {
      copyFields(STEP_FIELDS, target, next.step, shown.step);
      copyFields(game.view, target, next.view as Values, shown.view as Values);
      copyFields(previewFields, target, next.previews, shown.previews);
    } else copyFields(fields, target, next.values, shown?.values);
    this.shown = next;
    this.broadcastPatch();
  }
}

export type RoomClass = new () => TableRoom;

export function roomFor(game: Pick<Game, 'view' | 'previews'>): RoomClass {
  return class extends TableRoom {
    protected readonly game = game;
  };
}
