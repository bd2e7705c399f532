import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { findProgram } from '../../scripts/programs.js';
import { freePort } from './freePort.ts';
import { scratchFolder } from './scratch.ts';

export class Postgres {
  name = 'PostgreSQL';
  program = findProgram('postgresql');
  databases = 0;

  async setUp() {
    const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
    this.folder = scratchFolder();
    this.options = { cwd: this.folder, env: { LC_ALL: 'C' } };
    if (process.getuid?.() === 0) {
      Object.assign(this.options, { uid: idOf('-u'), gid: idOf('-g') });
      chownSync(this.folder, this.options.uid, this.options.gid);
    }
    const args = ['-D', this.folder, '-U', 'chambers', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
    execFileSync(this.program.path, args, this.options);
    this.port = await freePort();
    await this.mend();
  }

  async tearDown() {
    await this.fail();
  }

  async fresh() {
    this.url = `postgres://chambers@127.0.0.1:${this.port}/postgres`;
    const name = `test_${this.databases++}`;
    await this.query(`create database ${name}`);
    this.url = this.url.replace(/postgres$/, name);
    this.flags = ['--database', this.url];
    return { database: this.url };
  }

  async query(sql) {
    const client = new pg.Client(this.url);
    await client.connect();
    const { rows } = await client.query(sql);
    await client.end();
    return rows;
  }

  /** The database server shuts down under its clients. */
  async fail() {
    this.process.kill('SIGINT');
    await this.exited;
  }

  /** Stops the connections that are open now from answering, and returns a function that lets them go on. */
  async hang() {
    const others =
      "select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'";
    // These are all children of the server that this test has started.
    const pids = (await this.query(others)).map(({ pid }) => pid);
    const signalAll = (signal) => {
      for (const pid of pids) process.kill(pid, signal);
    };
    signalAll('SIGSTOP');
    return () => signalAll('SIGCONT');
  }

  async mend() {
    const postgres = join(dirname(realpathSync(this.program.path)), 'postgres');
    const args = ['-D', this.folder, '-h', '127.0.0.1', '-p', String(this.port), '-k', '', '-F'];
    this.process = spawn(postgres, args, this.options);
    this.exited = once(this.process, 'exit');
    let log = '';
    await new Promise((resolve, reject) => {
      this.exited.then(() => reject(new Error(log)));
      this.process.stderr.on('data', (text) => {
        log += text;
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }
}
