import { type GameName, gameNamed } from '../../common/games/index.ts';
import type { Random } from '../../common/random.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import type { Session } from '../../common/wire.ts';
import { MatchNotes } from './MatchNotes.ts';
import { nullIfRefused, type Soak } from './Soak.ts';
import { TablePlayer } from './TablePlayer.ts';
import { Wallet } from './Wallet.ts';
import { watch } from './watch.ts';

const MATCHES_PER_GROUP = 5;
const LARGEST_GROUP = 4;
const TABLES_PER_SPECTATOR = 3;

export interface PlayedTable {
  records: MatchRecord[];
  isEarlyWin: boolean;
}

/** Plays a table until it is done, and checks its matches. */
export async function playTable(
  soak: Soak,
  random: Random,
  { game, code, sessions }: { game: GameName; code: string; sessions: Session[] },
): Promise<PlayedTable> {
  const notes = new MatchNotes(soak, game);
  const players = sessions.map((session) => {
    const own = soak.randomFor(`seat ${random.below(2 ** 31)}`);
    return new TablePlayer(soak, own, session, notes, sessions.length);
  });
  const played = Promise.all(players.map((player) => player.play(code)));
  const isWatched = random.below(TABLES_PER_SPECTATOR) === 0;
  await Promise.all([played, isWatched && watch(soak, code, notes, played)]);
  const isEarlyWin = players.some(({ last }) => last?.state.earlyWin);
  return { records: await notes.check(), isEarlyWin };
}

/** New guests play a few matches of one game, each at a new table, and spend what they earn. */
export async function playGroup(soak: Soak, random: Random, game: GameName): Promise<void> {
  const { min, max } = gameNamed(game).rules.seats;
  const size = min + random.below(Math.min(max, LARGEST_GROUP) - min + 1);
  const wallets = await Promise.all(Array.from({ length: size }, () => Wallet.open(soak, random)));
  const sessions = wallets.map(({ session }) => session);
  for (let match = 0; match < MATCHES_PER_GROUP && !soak.isEnding; match++) {
    // Arena's levels drift apart, which only a private table allows.
    const visibility = game === 'arena' ? 'private' : random.pick(['public', 'private']);
    const table = { game, visibility, protocol: 'json' };
    const { code } = await soak.call<{ code: string }>('tables', sessions[0], table);
    const { records, isEarlyWin } = await playTable(soak, random, { game, code, sessions });
    for (const wallet of wallets) {
      const { session } = wallet;
      if (!isEarlyWin) for (const record of records) wallet.earn(record);
      await wallet.spend();
      await wallet.check();
      await soak.call(`tables/${code}/leave`, session, {}).catch(nullIfRefused('no_such_table'));
      await soak.call(`players/${session.player.id}`);
    }
  }
  for (const wallet of wallets) await soak.checkLasting(() => wallet.check());
}
