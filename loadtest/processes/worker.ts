// The entry of a process that plays tables.
import { type BotSettings, Bots } from '../bots/Bots.ts';
import type { AdmittedBot } from '../bots/TableFinder.ts';
import { loadMeter } from './load.ts';
import { answerParent } from './rpc.ts';

// The SDK prints a line for each socket that fails, and those are counted already.
console.warn = () => {};

const bots = new Bots(JSON.parse(process.argv[2] ?? ''));
const load = loadMeter();

const functions = {
  sit: (code: string, admitted: AdmittedBot[]) => bots.sit(code, admitted),
  play: (code: string, options?: { chats: boolean }) => bots.play(code, options),
  configure(changes: Partial<BotSettings>): void {
    bots.settings = { ...bots.settings, ...changes };
  },
  collect: () => ({ samples: bots.collect(), load: load() }),
};

export type WorkerFunctions = typeof functions;

answerParent(functions);
