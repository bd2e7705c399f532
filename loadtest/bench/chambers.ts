import type { GameName } from '../../common/games/index.ts';
import type { Protocol } from '../../common/wire.ts';
import { Api } from '../bots/Api.ts';
import { BotTable } from '../bots/BotTable.ts';
import { TableFinder } from '../bots/TableFinder.ts';
import { remoteGame } from '../games.ts';
import type { OwnServer } from '../processes/OwnServer.ts';
import type { BenchTarget } from './BenchTarget.ts';
import { launchChambers } from './launch.ts';
import { LightApi, nextAddress } from './light/LightApi.ts';
import { LightTable } from './light/LightTable.ts';

/** Bots on the SDK, which play sensibly and fill all of the game's seats. */
export function onSdk(game: GameName): BenchTarget['seat'] {
  const finder = new TableFinder(game);
  return async (url) => {
    const api = new Api(url, { 'x-forwarded-for': nextAddress() });
    const admitted = await finder.seat(api, await finder.signIn(api), 'code');
    const table = new BotTable(api, remoteGame(game), admitted);
    await table.sit();
    return table;
  };
}

export function onLightClient(protocol: Protocol, aimsPerTurn?: number): BenchTarget['seat'] {
  return (url) => LightTable.open(new LightApi(url, protocol), { aimsPerTurn });
}

export function chambersWith(
  name: string,
  seat: BenchTarget['seat'],
  { processes = 1, flags = [] as string[] } = {},
): BenchTarget {
  const launch = (): Promise<OwnServer> => launchChambers(flags);
  return { name, seat, start: () => Promise.all(Array.from({ length: processes }, launch)) };
}

export const chambers = chambersWith('Chambers', onSdk('roulette'));
