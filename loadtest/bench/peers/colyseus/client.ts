import { Client, type Room } from '@colyseus/sdk';
import { ViewReader } from '../../../../common/fields.ts';
import type { Peek } from '../../../../common/games/roulette/types.ts';
import { VIEW } from '../../../../common/games/roulette/types.ts';
import { Conditions } from '../../../Conditions.ts';
import type { BenchTable, BenchTarget } from '../../BenchTarget.ts';
import { launchPeer } from '../../launch.ts';
import { nextMove } from '../duel.ts';

class ColyseusTable implements BenchTable {
  private readonly conditions = new Conditions();
  private peek: Peek | null = null;
  private step = 0;

  constructor(private readonly rooms: [Room, Room]) {
    for (const room of rooms) {
      room.reconnection.enabled = false;
      room.onStateChange(() => this.conditions.check());
      room.onMessage('peek', (peek) => {
        this.peek = peek;
      });
    }
  }

  get isPlaying(): boolean {
    return this.rooms[0].state?.playing === true;
  }

  async start(): Promise<void> {
    this.peek = null;
    for (const room of this.rooms) room.send('ready');
    this.step += 1;
    await Promise.all([this.seenBy(0), this.seenBy(1)]);
  }

  async move(): Promise<number> {
    const move = nextMove(new ViewReader(VIEW).read(this.rooms[0].state), this.peek);
    const sentAt = performance.now();
    this.rooms[move.seat]?.send('move', move);
    this.step += 1;
    const [seenAt] = await Promise.all([this.seenBy(1 - move.seat), this.seenBy(move.seat)]);
    return seenAt - sentAt;
  }

  async leave(): Promise<void> {
    await Promise.all(this.rooms.map((room) => room.leave()));
  }

  private seenBy(seat: number): Promise<number> {
    return this.conditions.until('A patch', () => this.rooms[seat]?.state?.step === this.step);
  }
}

/** Connections share one state class, as the bots on Chambers do. */
let stateClass: Parameters<Client['consumeSeatReservation']>[1];

export const colyseus: BenchTarget = {
  name: 'Colyseus, default settings',
  start: () => launchPeer('colyseus'),
  async seat(url: string): Promise<ColyseusTable> {
    const first: Room = await new Client(url).create('duel', {}, stateClass);
    stateClass = first.state.constructor;
    return new ColyseusTable([first, await new Client(url).joinById(first.roomId, {}, stateClass)]);
  },
};
