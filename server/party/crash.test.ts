import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../common/random.ts';
import { onEachDatabase } from '../testing/databases.ts';
import { freePort } from '../testing/freePort.ts';
import { ServerProcess } from '../testing/ServerProcess.ts';
import { TestParty } from './testing/TestParty.ts';

const PRELOAD = new URL('../testing/dieBeforeReply.js', import.meta.url).href;

/** A server that is killed during a request, and started again on the same port. */
class CrashingServer {
  random = new Random(new Uint8Array(32).fill(20));

  async start(database) {
    this.flags ??= ['--port', await freePort(), ...database.flags];
    const runner = [process.execPath, '--import', PRELOAD];
    this.process = await ServerProcess.serve(this.flags, { runner });
    return this;
  }

  /** Either between the request's commit and its reply, or a few milliseconds after it was sent. */
  async killDuring(request, isAfterCommit) {
    const { process: server } = this;
    if (isAfterCommit) {
      server.child.kill('SIGUSR2');
      await expect.poll(() => server.stdout).toContain('Dying');
    }
    request().catch(() => {});
    if (!isAfterCommit) await sleep(this.random.below(8)).then(() => server.stop('SIGKILL'));
    expect([await server.exited, server.stderr]).toEqual(['SIGKILL', '']);
    await this.start();
  }
}

onEachDatabase((database) => {
  async function partyOf(names) {
    await database.fresh();
    const server = await new CrashingServer().start(database);
    onTestFinished(() => server.process.stop('SIGKILL'));
    return { server, party: await TestParty.at(server.process.url, names) };
  }

  test('a party survives a kill as a round starts, as it ends, and as its host leaves', {
    timeout: 240_000,
  }, async () => {
    const { server, party } = await partyOf(['Mina', 'Joon', 'Ada', 'Ravi']);
    // Kills at random moments say nothing new about a second database.
    const rounds = database.name === 'SQLite' ? [1, 2] : [1];
    for (const round of rounds) {
      const isAfterCommit = round === 1;
      const readIfCommitted = async (expected) =>
        isAfterCommit && expect(await party.read()).toMatchObject(expected);
      const { host, members } = party;

      const start = () => party.ask(host, 'rounds', { round, game: 'roulette' });
      await server.killDuring(start, isAfterCommit);
      await readIfCommitted({ round, phase: 'playing' });
      const { tables } = await start();
      const stored = await database.query(`select code from party_tables where round = ${round}`);
      expect(stored.map(({ code }) => code).sort()).toEqual(tables.map(({ code }) => code).sort());
      expect(tables).toHaveLength(2);

      await party.sit();
      const last = members.find(({ code }) => code !== host.code);
      await party.giveUp([host]);
      await Promise.all(members.map((member) => member.catchUp()));
      await server.killDuring(() => last.ask('surrender'), isAfterCommit);
      await readIfCommitted({ phase: 'between' });
      await party.giveUp([await last.join()]);
      await party.checkAgainstRecords(database, 2 * round);

      await server.killDuring(() => party.ask(host, 'leave'), isAfterCommit);
      party.host = members[round];
      await readIfCommitted({ hostId: party.host.id });
      await party.ask(host, 'leave');
      await party.ask(host, 'join');
      expect(await party.hostIds()).toEqual([party.host.id]);
    }
    await party.checkAgainstRecords(database, 2 * rounds.length);
    expect(await party.read()).toMatchObject({ round: rounds.length, phase: 'between' });
  });

  test('a round of Flip Card that a kill makes void is played again, and counts once', async () => {
    const { server, party } = await partyOf(['Mina', 'Joon']);
    const [mina, joon] = party.members;
    const untilPlaying = () => expect.poll(() => mina.state.phase).toBe('playing');
    await party.start('flip');
    await party.sit();
    await untilPlaying();
    const voidId = mina.state.matchId;
    await server.killDuring(async () => {}, false);

    expect(await party.read()).toMatchObject({ phase: 'playing', tables: [{ done: false }] });
    await party.sit();
    await untilPlaying();
    expect(mina.state.matchId).not.toBe(voidId);
    await party.giveUp([joon]);
    expect(await party.each('points')).toEqual(['Mina 10', 'Joon 0']);
    await party.checkAgainstRecords(database, 1);
  });
});
