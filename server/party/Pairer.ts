import type { Field } from '../../common/tournament/format.ts';
import type { TournamentFormat } from '../../common/tournament/wire.ts';
import { Thread } from '../base/Thread.ts';
import type { PairingFunctions } from './pairingThread.ts';

const CACHED_PARTIES = 200;

const thread = new Thread<PairingFunctions>('server/party/pairingThread.ts');

/** Pairs rounds in a thread. A party is read far more often than its pairings change, so they are kept. */
export class Pairer {
  private readonly latest = new Map<string, { key: string; pairings: Promise<string[][]> }>();

  pair(code: string, format: TournamentFormat, field: Field): Promise<string[][]> {
    const { latest } = this;
    const { seeds, availableIds, results } = field;
    // Earlier rounds never change.
    const key = JSON.stringify([format, seeds, availableIds, results.length, results.at(-1)]);
    const known = latest.get(code);
    if (known?.key === key) return known.pairings;
    const pairings = thread.call('pair', format, field);
    pairings.catch(() => latest.delete(code));
    latest.set(code, { key, pairings });
    if (latest.size > CACHED_PARTIES) latest.delete(latest.keys().next().value as string);
    return pairings;
  }
}
