import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../storage/backup.ts';
import { useServer } from '../testing/harness.ts';
import { ServerProcess } from '../testing/ServerProcess.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { playOut } from '../testing/Visitor.ts';

const server = useServer();
const { run } = ServerProcess;

test('a backup taken amid play restores accounts, records and a running match', async () => {
  const finished = await server.duel();
  await playOut([finished.mina, finished.joon]);
  await finished.mina.signUp('Haneul', 'her password');
  const recordPath = `/api/matches/${finished.mina.state.matchId}`;
  const record = (await server.api(recordPath)).body;
  const running = await server.duel();
  const { matchId, step } = running.mina.state;
  const file = join(scratchFolder(), 'nightly backups', 'monday.db');

  let backup = null;
  run(['backup', file, '--data', server.settings.data]).then((done) => {
    backup = done;
  });
  while (!backup) await playOut(Object.values(await server.duel()).slice(0, 2));
  expect(backup).toMatchObject({ code: 0, stderr: '' });
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const data = join(scratchFolder(), 'restored');
  expect((await run(['restore', file, '--data', data])).code).toBe(0);
  server.settings.data = data;
  await server.restart();
  expect((await server.api(recordPath)).body).toEqual(record);
  const body = { name: 'Haneul', password: 'her password' };
  expect((await server.api('/api/sessions', { body })).status).toBe(200);
  const players = [await running.mina.join(), await running.joon.join()];
  expect(running.mina.state).toMatchObject({ matchId, step });
  await playOut(players);
  expect(running.mina.state.ending).toBe('knockout');
});

test.skipIf(process.platform !== 'linux')(
  'no file is left open, which Windows could not rename',
  () => {
    const folder = scratchFolder();
    backUp(server.settings.data, join(folder, 'monday.db'));
    restore(join(folder, 'monday.db'), join(folder, 'restored'));
    const open = readdirSync('/proc/self/fd')
      .map((number) => `/proc/self/fd/${number}`)
      .filter(existsSync)
      .map((link) => readlinkSync(link));
    expect(open.filter((path) => path.startsWith(folder))).toEqual([]);
  },
);

test('nothing is overwritten, and a bad source leaves nothing behind', async () => {
  const { data } = server.settings;
  const folder = scratchFolder();
  const [good, junk, empty] = ['good.db', 'junk.db', 'empty.db'].map((name) => join(folder, name));
  await run(['backup', good, '--data', data]);
  writeFileSync(junk, 'not a database '.repeat(100));
  writeFileSync(empty, '');
  const target = scratchFolder();

  for (const [args, reason] of [
    [['backup', junk, '--data', data], /exists already/],
    [['backup', join(target, 'new.db'), '--data', target], /there is no/],
    [['restore', good, '--data', data], /holds data/],
    [['restore', junk, '--data', target], /not a database/],
    [['restore', empty, '--data', target], /not a Chambers database/],
  ]) {
    const { code, stderr } = await run(args);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(reason)]]);
  }
  expect(readdirSync(target)).toEqual([]);
  expect(readFileSync(junk, 'utf8')).toMatch(/^not a database/);
});
