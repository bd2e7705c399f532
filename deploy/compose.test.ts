import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../scripts/programs.js';
import { scratchFolder } from '../server/testing/scratch.ts';

const program = findProgram('docker-compose');

describe.skipIf(program.missing)('docker-compose.yml, with no variable set', () => {
  function readServices() {
    const args = ['--env-file', '/dev/null', 'config', '--format', 'json'];
    return JSON.parse(execFileSync(program.path, args, { env: {} })).services;
  }

  test('it has one port, health checks, no secret, and the servers that nginx names', () => {
    const services = readServices();
    const namesWith = (field) => Object.keys(services).filter((name) => services[name][field]);
    const servers = namesWith('build');
    expect(namesWith('ports')).toEqual(['nginx']);
    expect(services.nginx.ports).toMatchObject([{ host_ip: '0.0.0.0', published: '2567' }]);
    expect([...namesWith('healthcheck'), ...servers].sort()).toEqual(Object.keys(services).sort());

    const upstreams = readFileSync('deploy/nginx/servers.conf', 'utf8');
    expect([...upstreams.matchAll(/upstream (s\d+)/g)].map(([, name]) => name)).toEqual(servers);
    for (const name of servers) {
      expect(services[name].environment).toMatchObject({
        CHAMBERS_PUBLIC_ADDRESS: `/${name}`,
        CHAMBERS_ADMIN_PASSWORD: '',
        CHAMBERS_PUBLIC_URL: '',
      });
    }
  });

  test('the entry points make up one password, keep it, and hand it to each program', () => {
    const { postgres, redis, s1 } = readServices();
    // Each program is replaced by one that prints what it was given.
    function run({ entrypoint: [shell, flags, script] }, folder) {
      const echo = '#!/bin/sh\necho "$@" $CHAMBERS_DATABASE $CHAMBERS_REDIS';
      for (const name of ['docker-entrypoint.sh', 'redis-server', 'node'])
        writeFileSync(join(folder, name), echo, { mode: 0o755 });
      const local = script.replaceAll('$$', '$').replaceAll('/secret', folder);
      const env = { PATH: `${folder}:${process.env.PATH}` };
      const output = execFileSync(shell, [flags, local], { env, encoding: 'utf8' });
      return { output: output.trim(), password: readFileSync(join(folder, 'password'), 'utf8') };
    }

    const volume = scratchFolder();
    const { password } = run(postgres, volume);
    expect(password).toMatch(/^[0-9a-f]{48}$/);
    expect(run(postgres, volume).password).toBe(password);
    expect(run(postgres, scratchFolder()).password).not.toBe(password);
    expect(run(redis, volume).output).toContain(`--requirepass ${password}`);
    expect(run(s1, volume).output.split(' ')).toEqual([
      'dist/server/main.js',
      `postgres://chambers:${password}@postgres:5432/chambers`,
      `redis://:${password}@redis:6379`,
    ]);
  });
});
