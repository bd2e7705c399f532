import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { rouletteRules as rules } from '../../../../common/games/roulette/rules.ts';
import type { Roulette } from '../../../../common/games/roulette/types.ts';
import { nextStep, type Step } from '../../../../common/replay.ts';
import { Conditions } from '../../../Conditions.ts';
import type { BenchTable, BenchTarget } from '../../BenchTarget.ts';
import { launchPeer } from '../../launch.ts';
import { newMatch, nextMove } from '../duel.ts';

/** With a relay, the players run the rules. */
class RelayTable implements BenchTable {
  private readonly conditions = new Conditions();
  private readonly received = [0, 0];
  private sent = 0;
  private step: Step<Roulette> | null = null;

  constructor(private readonly sockets: WebSocket[]) {
    sockets.forEach((socket, seat) => {
      socket.on('message', () => {
        this.received[seat] = (this.received[seat] ?? 0) + 1;
        this.conditions.check();
      });
    });
  }

  get isPlaying(): boolean {
    return this.step !== null && !rules.result(this.step.state);
  }

  async start(): Promise<void> {
    await this.pass(0, { type: 'ready' });
    await this.pass(1, { type: 'ready' });
    this.step = newMatch();
  }

  move(): Promise<number> {
    const step = this.step as Step<Roulette>;
    const move = nextMove(rules.view(step.state), rules.secret(step.state, step.state.activeSeat));
    this.step = nextStep(rules, step, move);
    return this.pass(move.seat, move);
  }

  async leave(): Promise<void> {
    for (const socket of this.sockets) socket.close();
  }

  private async pass(seat: number, message: object): Promise<number> {
    const sentAt = performance.now();
    this.sent += 1;
    this.sockets[seat]?.send(JSON.stringify(message));
    return (
      (await this.conditions.until('A move', () => this.received[1 - seat] === this.sent)) - sentAt
    );
  }
}

export const relay: BenchTarget = {
  name: 'Bare `ws` relay',
  start: () => launchPeer('relay'),
  async seat(url: string): Promise<RelayTable> {
    const address = `${url}/${randomUUID()}`;
    const sockets = [new WebSocket(address), new WebSocket(address)];
    await Promise.all(sockets.map((socket) => once(socket, 'open')));
    return new RelayTable(sockets);
  },
};
