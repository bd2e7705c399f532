import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../scripts/programs.js';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
import { playOut, Visitor } from '../server/testing/Visitor.ts';

const node24 = findProgram('Node 24');

/** What `.dockerignore` lets into the build. */
function makeContext() {
  const context = scratchFolder();
  const allowed = readFileSync('.dockerignore', 'utf8').match(/(?<=^!).+/gm);
  for (const name of readdirSync('.')) {
    if (!allowed.some((pattern) => new RegExp(`^${pattern.replace('*', '.*')}$`).test(name)))
      continue;
    const filter = (path) => basename(path) !== 'node_modules';
    cpSync(name, join(context, name), { recursive: true, filter });
  }
  // As in a clone that was made under `umask 077`.
  execSync('chmod -R go-rwx .', { cwd: context });
  return context;
}

/** Carries out each COPY and RUN, with a folder for each stage's /app. Returns the last stage. */
function followDockerfile(env) {
  const context = makeContext();
  const stages = [];
  for (const line of readFileSync('Dockerfile', 'utf8').replace(/\\\n/g, '').trim().split(/\n+/)) {
    const [instruction, ...words] = line.split(/ +/);
    if (instruction === 'FROM') stages.push({ folder: scratchFolder() });
    const stage = stages.at(-1);
    stage[instruction] = words.join(' ');
    if (instruction === 'RUN') {
      // This machine need not have the image's user.
      const command = stage.RUN.replace('node:node', process.getuid());
      execSync(command, { cwd: stage.folder, env, stdio: 'pipe' });
    } else if (instruction === 'COPY') {
      const from = words[0].startsWith('--from') && words.shift() ? stages[0].folder : context;
      const target = join(stage.folder, words.pop());
      for (const source of words.map((word) => join(from, word.replace('/app', '')))) {
        const to = statSync(source).isFile() ? join(target, basename(source)) : target;
        cpSync(source, to, { recursive: true, verbatimSymlinks: true });
      }
    }
  }
  return stages.at(-1);
}

test.skipIf(node24.missing)(
  'the Dockerfile’s steps make a server that plays',
  { timeout: 300_000 },
  async () => {
    const shell = Object.entries(process.env).filter(
      ([name]) => !/^(npm_|NODE_ENV$|VITE)/.test(name),
    );
    const PATH = dirname(node24.path) + delimiter + process.env.PATH;
    const env = { ...Object.fromEntries(shell), PATH, npm_config_prefer_offline: 'true' };
    const image = followDockerfile(env);
    expect(image).toMatchObject({ FROM: 'node:24-slim', USER: 'node' });
    expect(readdirSync(join(image.folder, 'node_modules'))).not.toContain('vite');
    expect(
      String(execSync('find package.json dist node_modules ! -perm -o=r', { cwd: image.folder })),
    ).toBe('');

    const server = await ServerProcess.serve(['--admin-password', 'the password'], {
      runner: [node24.path],
      bin: JSON.parse(image.ENTRYPOINT)[1],
      cwd: image.folder,
    });
    onTestFinished(() => server.stop());
    const checkHealth = () =>
      execSync(image.HEALTHCHECK.split('CMD ')[1], {
        env: { PATH, CHAMBERS_PORT: `${server.port} \r` },
      });
    expect(checkHealth).not.toThrow();
    expect(await (await fetch(server.url)).text()).toContain('<title>Chambers</title>');

    const mina = await (await Visitor.signIn(server.url, 'Mina')).open();
    const joon = await (await Visitor.signIn(server.url, 'Joon')).join(mina.code);
    await Promise.all([mina.ask('ready'), joon.ask('ready')]);
    await playOut([mina, joon]);
    expect(mina.state.ending).toBe('knockout');
  },
);
