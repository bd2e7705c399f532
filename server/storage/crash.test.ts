import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../common/random.ts';
import { onEachDatabase } from '../testing/databases.ts';
import { ServerProcess } from '../testing/ServerProcess.ts';
import { Survivor } from '../testing/Survivor.ts';
import { Visitor } from '../testing/Visitor.ts';

const MATCHES = 12;
const WAITING_TABLES = 3;
const KILLS = 2;

/** A server that is stopped by a signal after a number of answered moves, and started again. */
class Supervisor {
  answered = 0;

  async start(flags) {
    this.flags ??= flags;
    this.server = await ServerProcess.serve(this.flags);
    this.url = this.server.url;
  }

  noteAnswer() {
    this.answered += 1;
    if (this.answered === this.stopAt?.answered) this.stopAt.stop();
  }

  async restartAfter(moves, signal) {
    const exit = await new Promise((resolve) => {
      this.stopAt = {
        answered: this.answered + moves,
        stop: () => resolve(this.server.stop(signal)),
      };
    });
    const { stderr } = this.server;
    await this.start();
    return { exit, stderr };
  }
}

async function seatEveryone(supervisor) {
  const signIn = (name) => Visitor.signIn(supervisor.url, name);
  const pairs = await Promise.all(
    Array.from({ length: MATCHES }, async () => {
      const first = await (await signIn('First')).open();
      return [first, await (await signIn('Second')).join(first.code)];
    }),
  );
  const waiting = await Promise.all(
    Array.from({ length: WAITING_TABLES }, async () => (await signIn('Waiting')).open()),
  );
  const committed = new Map(
    [...pairs.flat(), ...waiting].map(({ code, state }) => [code, state.nextSeedHash]),
  );
  return {
    players: pairs.flat().map((visitor) => new Survivor(supervisor, visitor)),
    waiting,
    committed,
  };
}

onEachDatabase((database) => {
  test('killed and stopped amid matches, the server loses nothing', async () => {
    await database.fresh();
    const supervisor = new Supervisor();
    await supervisor.start(database.flags);
    onTestFinished(() => supervisor.server.stop('SIGKILL'));
    const { players, waiting, committed } = await seatEveryone(supervisor);

    async function keepKilling() {
      const random = new Random(new Uint8Array(32).fill(database.name.length));
      for (let kill = 0; kill < KILLS; kill++) {
        expect(await supervisor.restartAfter(1 + random.below(40), 'SIGKILL')).toEqual({
          exit: 'SIGKILL',
          stderr: '',
        });
      }
      // It exits with 1 if it cannot finish its writes in time.
      expect(await supervisor.restartAfter(20, 'SIGTERM')).toEqual({ exit: 0, stderr: '' });
    }
    await Promise.all([keepKilling(), ...players.map((player) => player.play())]);

    for (const player of players) await player.checkRecord();
    const matchIds = [...new Set(players.map(({ finished }) => finished.matchId))].sort();
    const stored = async (sql) => (await database.query(sql)).map(({ id }) => id).sort();
    expect(matchIds).toHaveLength(MATCHES);
    expect(await stored('select id from matches')).toEqual(matchIds);
    expect(await stored('select match_id as id from results')).toEqual(matchIds);

    for (const visitor of waiting) {
      visitor.url = supervisor.url;
      await visitor.join();
      expect([visitor.seat, visitor.state.nextSeedHash]).toEqual([0, committed.get(visitor.code)]);
    }
  });
});
