// The entry of a process whose one duel measures its own moves, and does nothing else.
import { setTimeout as sleep } from 'node:timers/promises';
import { answerParent } from '../../processes/rpc.ts';
import { Timings } from '../../results/Timings.ts';
import { LightApi } from '../light/LightApi.ts';
import { LightTable } from '../light/LightTable.ts';

const PAUSE_MS = 20;

let latency = new Timings();
let moving: Promise<void> = Promise.resolve();

async function play(table: LightTable): Promise<never> {
  for (;;) {
    moving = table.move().then((ms) => latency.add([ms]));
    await moving;
    await sleep(PAUSE_MS);
  }
}

const functions = {
  async start(url: string): Promise<void> {
    const table = await LightTable.open(new LightApi(url));
    await table.start();
    void play(table);
  },
  /** The figures since the last call, the move under way included. */
  async collect(): Promise<{ p99: number; max: number }> {
    await moving;
    const figures = latency.percentiles();
    latency = new Timings();
    return figures;
  },
};

export type VictimFunctions = typeof functions;

answerParent(functions);
