// The machine's own trouble. A production install, because the test tools hide some of what would end the process.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { freePort } from '../server/testing/freePort.ts';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
import { Installation } from './testing/install.ts';

const ASSETS = 'dist/client/assets';

let installation = null;
let server = null;
let agent = null;

/** All requests share one connection, which is there before descriptors run out. */
async function ask(path, headers) {
  const [response] = await once(get(server.url + path, { agent, headers }), 'response');
  await once(response.resume(), 'end');
  return response;
}

const statusOf = async (...request) => (await ask(...request)).statusCode;
/** A wrong token is logged each time. */
const causeLogLine = () => statusOf('/metrics', { authorization: 'Bearer wrong' });
const inPackage = (path) => join(installation.folder, 'lib/node_modules/chambers', path);
const anyScript = () => readdirSync(inPackage(ASSETS)).find((name) => name.endsWith('.js'));
const inShell = (script) => ({
  bin: installation.bin,
  runner: ['bash', '--norc', '-c', script, 'bash', process.execPath],
});

/** `script` runs the server as `"$@"`. Its banner may never arrive. */
async function serveIn(script) {
  const port = await freePort();
  const flags = ['--host', '127.0.0.1', '--port', port, '--metrics-token', 'the token'];
  server = new ServerProcess([...flags, '--no-rate-limits'], inShell(script));
  server.url = `http://127.0.0.1:${port}`;
  await expect.poll(() => statusOf('/healthz').catch(String)).toBe(200);
}

/** Runs `work` while a file or folder of the package is away. */
async function without(path, work) {
  renameSync(inPackage(path), inPackage('away'));
  await work().finally(() => renameSync(inPackage('away'), inPackage(path)));
}

test.skip(process.platform !== 'linux', 'These tests need Linux, for /dev/full and prlimit.');

test.beforeAll(() => {
  installation = new Installation().fromTarball();
});

test.beforeEach(() => {
  agent = new Agent({ keepAlive: true, maxSockets: 1 });
  server = null;
});

test.afterEach(async () => {
  agent.destroy();
  if (server) expect(await server.stop()).toBe(0);
});

test('an asset whose file has gone is a 404 that no browser keeps', async () => {
  await serveIn('exec "$@"');
  const [path, headers] = [`/assets/${anyScript()}`, { 'accept-encoding': 'gzip, br' }];
  await without(ASSETS, async () => {
    const refusal = await ask(path, headers);
    expect(refusal.statusCode).toBe(404);
    expect(JSON.stringify(refusal.headers)).not.toMatch(/content-encoding|immutable/);
  });
  expect((await ask(path, headers)).headers).toMatchObject({
    'content-encoding': 'br',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('without descriptors a file is a 503, until some are free', async () => {
  await serveIn('exec "$@"');
  execFileSync('prlimit', ['--nofile=100', `--pid=${server.child.pid}`]);
  const path = `/assets/${anyScript()}`;
  const crowd = [];
  // A file that was being read as the crowd came frees its descriptor, so more come for each try.
  const amidCrowd = (wanted) => () => {
    for (let more = 0; more < 100; more++)
      crowd.push(connect(server.port, '127.0.0.1').on('error', () => {}));
    return statusOf(wanted);
  };
  await expect.poll(amidCrowd(path)).toBe(503);
  await expect.poll(amidCrowd('/licenses.md')).toBe(503);
  for (const socket of crowd) socket.destroy();
  await expect.poll(() => statusOf(path)).toBe(200);
});

test('a full disk costs log lines and the banner, and the log goes on once there is room', async () => {
  // A file that has reached its size limit fails each write, as one on a full disk does.
  const [log, limitKb] = [join(scratchFolder(), 'log'), 2 ** 16];
  writeFileSync(log, '');
  truncateSync(log, limitKb * 1024);
  await serveIn(`ulimit -f ${limitKb}; exec "$@" >> "${log}" 2> /dev/full`);
  expect(await causeLogLine()).toBe(401);

  truncateSync(log);
  await causeLogLine();
  expect(readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse)).toMatchObject([
    { dropped: 2 },
    { msg: expect.stringContaining('wrong password') },
  ]);
});

test('a reader of the log that stalls, and then goes away, holds nothing up', async () => {
  await serveIn('exec "$@"');
  server.child.stdout.pause();
  // More than the pipe and this end of it can hold.
  for (let line = 0; line < 1000; line++) await causeLogLine();
  for (const stream of [server.child.stdout, server.child.stderr]) stream.destroy();
  expect([await causeLogLine(), await causeLogLine()]).toEqual([401, 401]);
});

test('a command that cannot write its result says so, and fails', async () => {
  const position = '"items":"","enemyItems":"","live":1,"blank":1,"bombArmed":false,"peek":null';
  const script = `echo '{"hp":1,"enemyHp":1,${position}}' | "$@" > /dev/full`;
  expect(await ServerProcess.run(['analyse'], inShell(script))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: standard output .*no space left.*\n$/),
  });
});

test('a platform that SQLite’s library lacks gets one line', async () => {
  await without('node_modules/@libsql', async () => {
    const args = ['--host', '127.0.0.1', '--port', '0'];
    expect(await ServerProcess.run(args, { bin: installation.bin })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: SQLite.*--database.*\n$/),
    });
  });
});

// The scripts before `start` only build.
for (const command of [
  'npm start --ignore-scripts --offline --',
  'npx --offline --no -- chambers',
]) {
  test(`SIGTERM to ${command} stops the server`, async () => {
    const folder = command.startsWith('npm') ? inPackage('') : scratchFolder();
    const script = `cd "${folder}"; npm_config_prefix="${installation.folder}" exec ${command} "\${@:3}"`;
    const npm = await ServerProcess.serve(['--data', scratchFolder()], inShell(script));
    npm.child.kill('SIGTERM');
    await expect.poll(() => npm.stdout).toContain('The server has stopped');
    await npm.exited;
  });
}
