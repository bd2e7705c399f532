import { execFile, execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/programs.js';
import { ServerProcess } from '../testing/ServerProcess.ts';

const LOOK_UP = fileURLToPath(new URL('../testing/lookUp.js', import.meta.url));
const program = findProgram('iproute2');
const lacksRoot = process.getuid?.() !== 0 && !process.env.REQUIRE_ALL_TESTS;
if (lacksRoot)
  console.warn('Skipped. The tests of --announce need root, to make network namespaces.');

/** Two namespaces joined by a cable, with no way out, so that no packet reaches a real network. */
describe.skipIf(program.missing || lacksRoot)('on a LAN of its own', () => {
  const [laptop, phone] = ['laptop', 'phone'].map((name, index) => ({
    space: `chambers-${name}-${process.pid}`,
    address: `192.0.2.${index + 1}`,
  }));
  const ip = (command) => execFileSync(program.path, command.split(' '));
  const runnerOn = ({ space }) => [program.path, 'netns', 'exec', space, process.execPath];

  async function serveOn(machine, flags) {
    const server = await new ServerProcess(flags, { runner: runnerOn(machine) }).listening();
    onTestFinished(() => server.stop());
    return server;
  }

  async function lookUp(machine, name, fromPort = 5353) {
    const [file, ...args] = [...runnerOn(machine), LOOK_UP, name, machine.address, fromPort];
    return (await promisify(execFile)(file, args)).stdout.trim();
  }

  beforeAll(() => {
    for (const { space } of [laptop, phone]) ip(`netns add ${space}`);
    ip(`-n ${laptop.space} link add lan type veth peer name lan netns ${phone.space}`);
    for (const { space, address } of [laptop, phone]) {
      ip(`-n ${space} address add ${address}/24 dev lan`);
      for (const link of ['lo', 'lan']) ip(`-n ${space} link set ${link} up`);
    }
  });
  afterAll(() => {
    for (const { space } of [laptop, phone]) ip(`netns delete ${space}`);
  });

  test('nothing is announced by default', async () => {
    await serveOn(laptop, []);
    expect(await lookUp(phone, 'chambers.local')).toBe('');
  });

  test('with --announce a phone finds the server by name, and a second server takes another', async () => {
    const first = await serveOn(laptop, ['--announce']);
    expect(first.stdout).toContain('http://chambers.local:2567');
    expect(await lookUp(phone, 'Chambers.local')).toBe('192.0.2.1 200');
    expect(await lookUp(phone, 'chambers.local', 40_000)).toBe('192.0.2.1 200');

    const second = await serveOn(phone, ['--announce']);
    expect(second.stdout).toContain('http://chambers-2.local:2567');
    expect(await lookUp(laptop, 'chambers-2.local')).toBe('192.0.2.2 200');
    expect(await first.stop()).toBe(0);
  });

  test('a server on loopback alone says that it announces nothing', async () => {
    const server = await serveOn(laptop, ['--announce', '--host', '127.0.0.1']);
    expect(server.stdout).toContain('--announce has no effect');
  });
});
