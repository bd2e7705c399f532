// Plays a program through a party or a tournament.
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Party, PartyEvent } from '../../../common/party/wire.ts';
import { isRefusal, Refusal } from '../../../common/refusals.ts';
import type { JsonAdmission } from '../../../common/wire.ts';
import type { ServerApi } from './ServerApi.ts';
import { type BotContext, TableVisit } from './TableVisit.ts';

const RETRY_MS = 500;
/** The server writes to a party's stream every 5 s. */
const SILENCE_MS = 20_000;
const DATA = 'data: ';

/** Reads the party's stream until it ends or falls silent. */
async function readStream(
  api: ServerApi,
  code: string,
  stopped: AbortSignal,
  onEvent: (event: PartyEvent) => void,
): Promise<void> {
  const silent = new AbortController();
  const silence = setTimeout(() => silent.abort(), SILENCE_MS);
  try {
    const signal = AbortSignal.any([stopped, silent.signal]);
    const { body } = await api.send(`parties/${code}/events`, { signal });
    for await (const line of createInterface(Readable.from(body ?? []))) {
      silence.refresh();
      if (line.startsWith(DATA)) onEvent(JSON.parse(line.slice(DATA.length)));
    }
  } finally {
    clearTimeout(silence);
  }
}

/** Resolves when the party is over. */
export async function followParty(
  context: BotContext,
  code: string,
  playerId: string,
): Promise<void> {
  const { api, signal, tell } = context;
  const join = (): Promise<Party> => api.call(`parties/${code}/join`, {}, signal);
  let party = await join();
  const news = new EventEmitter();
  const ended = new AbortController();
  const visited = new Set<string>();
  tell(`Joined party ${code}`);

  async function keepCurrent(): Promise<void> {
    while (!ended.signal.aborted) {
      await readStream(api, code, ended.signal, (event) => {
        party = { ...party, ...event.party };
        news.emit('news');
      }).catch(() => {});
      await sleep(RETRY_MS * (1 + Math.random()));
    }
  }

  async function visit(table: string): Promise<void> {
    visited.add(table);
    try {
      const admission = await api.call<JsonAdmission>(
        `tables/${table}/join`,
        { protocol: 'json' },
        signal,
      );
      await new TableVisit(context, Infinity).run(admission);
    } catch (error) {
      // The table has gone on without the bot.
      if (!isRefusal(error, 'no_such_table', 'table_full')) throw error;
    }
  }

  void keepCurrent();
  try {
    for (let rejoinedIn = 0; party.phase !== 'over'; ) {
      const own = party.members.find(({ id }) => id === playerId);
      const table = party.tables.find((one) => !one.done && one.playerIds.includes(playerId));
      if (!own) throw new Refusal('removed_from_party');
      if (table && !visited.has(table.code)) await visit(table.code);
      else if (own.status === 'away' && rejoinedIn < party.round) {
        rejoinedIn = party.round;
        await join().catch((error) => isRefusal(error, 'party_over') || Promise.reject(error));
      } else await once(news, 'news', { signal });
    }
  } finally {
    ended.abort();
  }
  const own = party.members.find(({ id }) => id === playerId);
  tell(
    `The party is over: rank ${own?.rank} of ${party.members.length}, with ${own?.points} ${own?.points === 1 ? 'point' : 'points'}`,
  );
}
