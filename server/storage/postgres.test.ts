import { chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { makeCertificate } from '../../deploy/testing/nginx.ts';
import { Program } from '../../deploy/testing/Program.ts';
import { findProgram } from '../../scripts/programs.js';
import { onPostgres } from '../testing/databases.ts';
import { freePort } from '../testing/freePort.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { openPostgres } from './postgres.ts';

const pgbouncer = findProgram('pgbouncer');

async function open(url) {
  const db = await openPostgres(url);
  onTestFinished(() => db.destroy());
  return db;
}

const readPlayers = (db) => db.selectFrom('players').select('id').execute();

onPostgres((postgres) => {
  /** Returns the URL of a fresh database behind a PgBouncer that also takes TLS, with a certificate of its own. */
  async function behindPgBouncer(poolMode) {
    await postgres.fresh();
    const [folder, port] = [scratchFolder(), await freePort()];
    makeCertificate(join(folder, 'certs'));
    const settings = [
      '[databases]',
      `* = host=127.0.0.1 port=${postgres.port} user=chambers`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      `pool_mode = ${poolMode}`,
      // So that a client's transactions really meet different sessions.
      'server_round_robin = 1',
      'client_tls_sslmode = allow',
      'client_tls_key_file = certs/privkey.pem',
      'client_tls_cert_file = certs/fullchain.pem',
    ];
    writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
    const { uid = process.getuid(), gid = process.getgid() } = postgres.options;
    for (const path of ['', 'certs/privkey.pem']) chownSync(join(folder, path), uid, gid);
    const options = { ...postgres.options, cwd: folder };
    const pooler = await new Program(port, pgbouncer.path, ['pgbouncer.ini'], options).start();
    onTestFinished(() => pooler.stop('SIGKILL'));
    return postgres.url.replace(postgres.port, port);
  }

  async function expectCancelledUnderLock(db) {
    const holder = new pg.Client(postgres.url);
    await holder.connect();
    await holder.query('begin; lock table players');
    const outcomes = await Promise.allSettled([
      readPlayers(db),
      db.transaction().execute(readPlayers),
    ]);
    const waiting = "select pid from pg_stat_activity where wait_event_type = 'Lock'";
    await expect.poll(() => postgres.query(waiting)).toEqual([]);
    await holder.end();
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    expect(await readPlayers(db)).toEqual([]);
  }

  test('the database cancels statements that wait for a lock', async () => {
    await postgres.fresh();
    await expectCancelledUnderLock(await open(postgres.url));
  });

  test.skipIf(pgbouncer.missing)(
    'behind transaction pooling, servers start together, leave no lock, and keep their time limits',
    async () => {
      const url = await behindPgBouncer('transaction');
      const [db] = await Promise.all([open(url), open(url), open(url)]);
      expect(await postgres.query("select pid from pg_locks where locktype = 'advisory'")).toEqual(
        [],
      );
      await expectCancelledUnderLock(db);
    },
  );

  test.skipIf(pgbouncer.missing)('`sslmode` means what it does to psql', async () => {
    const url = await behindPgBouncer('session');
    for (const mode of ['require', 'no-verify', 'disable'])
      expect(await readPlayers(await open(`${url}?sslmode=${mode}`))).toEqual([]);
    await expect(open(`${url}?sslmode=verify-full`)).rejects.toThrow(/--database.*self.signed/);
    await expect(open(`${postgres.url}?sslmode=require`)).rejects.toThrow(/not support SSL/);
  });
});
