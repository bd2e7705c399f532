// A Colyseus room with every setting left at its default. It stores nothing.
import type { AddressInfo } from 'node:net';
import { type Client, defineRoom, defineServer, Room } from '@colyseus/core';
import { type ArraySchema, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { rouletteRules as rules } from '../../../../common/games/roulette/rules.ts';
import type { PlayerMove, Roulette } from '../../../../common/games/roulette/types.ts';
import { nextStep, type Step } from '../../../../common/replay.ts';
import { newMatch } from '../duel.ts';

const Duelist = schema(
  { hp: t.uint8(), aim: t.string(), items: t.array('string'), bombArmed: t.boolean() },
  'Duelist',
);

const DuelState = schema(
  {
    players: t.array(Duelist),
    playing: t.boolean().default(false),
    step: t.uint32().default(0),
    events: t.string(),
    maxHp: t.uint8(),
    turn: t.uint32(),
    activeSeat: t.uint8(),
    chamberIndex: t.uint8(),
    liveLeft: t.uint8(),
    blankLeft: t.uint8(),
    spent: t.array('string'),
    searched: t.boolean(),
  },
  'DuelState',
);

function assign(list: ArraySchema<string>, values: string[]): void {
  if (list.length > values.length) list.clear();
  values.forEach((value, index) => {
    if (list[index] !== value) list[index] = value;
  });
}

class DuelRoom extends Room {
  override maxClients = 2;
  override state = new DuelState();
  private readonly ready = new Set<Client>();
  private step: Step<Roulette> | null = null;

  override messages = {
    ready: (client: Client): void => {
      if (this.ready.add(client).size < 2) return;
      this.ready.clear();
      this.show(newMatch());
    },
    move: (client: Client, move: PlayerMove): void => {
      if (!this.step) return;
      const seat = this.clients.indexOf(client);
      this.show(nextStep(rules, this.step, { ...move, seat }));
      const peek = rules.secret(this.step.state, seat);
      if (peek && move.type === 'useItem') client.send('peek', peek);
    },
  };

  override onJoin(): void {
    this.state.players.push(new Duelist());
  }

  private show(step: Step<Roulette>): void {
    const { state } = this;
    const { duelists, spent, ...counts } = rules.view(step.state);
    this.step = step;
    state.assign(counts);
    state.playing = !rules.result(step.state);
    state.step += 1;
    state.events = JSON.stringify(step.events);
    assign(state.spent, spent);
    duelists.forEach(({ items, ...duelist }, seat) => {
      const player = state.players[seat] as InstanceType<typeof Duelist>;
      player.assign(duelist);
      assign(player.items, items);
    });
  }
}

const transport = new WebSocketTransport();
const server = defineServer({ transport, greet: false, rooms: { duel: defineRoom(DuelRoom) } });
await server.listen(0, '127.0.0.1');
const address = transport.server?.address() as AddressInfo;
console.log(`http://127.0.0.1:${address.port}`);
