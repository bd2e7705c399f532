// The entry of a process that plays tables.
import { Bots, type Orders } from '../bots/Bots.ts';
import type { Guest } from '../bots/Usher.ts';
import { loadMeter } from './load.ts';
import { answerParent } from './rpc.ts';

// The SDK prints a line for each socket that fails, and those are counted already.
console.warn = () => {};

const bots = new Bots(JSON.parse(process.argv[2] ?? ''));
const load = loadMeter();

const functions = {
  sit: (code: string, guests: Guest[]) => bots.sit(code, guests),
  play: (code: string) => bots.play(code),
  order(changes: Partial<Orders>): void {
    bots.orders = { ...bots.orders, ...changes };
  },
  collect: () => ({ samples: bots.collect(), load: load() }),
};

export type WorkerFunctions = typeof functions;

answerParent(functions);
