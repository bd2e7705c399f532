import { Api } from '../bots/Api.ts';
import { BotTable } from '../bots/BotTable.ts';
import { TableFinder } from '../bots/TableFinder.ts';
import { remoteGame } from '../games.ts';
import type { OwnServer } from '../processes/OwnServer.ts';
import type { BenchTarget } from './BenchTarget.ts';
import { launchChambers } from './launch.ts';

const finder = new TableFinder('roulette');
let tablesSeated = 0;

/** Each table claims an address of its own, so that the rate limits stay on and are paid for. */
function nextAddress(): string {
  tablesSeated += 1;
  return [10, ...[16, 8, 0].map((shift) => (tablesSeated >> shift) & 255)].join('.');
}

async function seat(url: string): Promise<BotTable> {
  const api = new Api(url, { 'x-forwarded-for': nextAddress() });
  const admitted = await finder.seat(api, await finder.signIn(api), 'code');
  const table = new BotTable(api, remoteGame('roulette'), admitted);
  await table.sit();
  return table;
}

export function chambersAs(name: string, processes: number, flags: string[]): BenchTarget {
  const launch = (): Promise<OwnServer> => launchChambers(['--trust-proxy', '1', ...flags]);
  return { name, seat, start: () => Promise.all(Array.from({ length: processes }, launch)) };
}

export const chambers = chambersAs('Chambers', 1, []);
