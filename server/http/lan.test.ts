import { execFile, execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/programs.js';
import { ServerProcess } from '../testing/ServerProcess.ts';

const LOOK_UP = fileURLToPath(new URL('../testing/lookUp.js', import.meta.url));
const PEER = fileURLToPath(new URL('../testing/mdnsPeer.js', import.meta.url));
const program = findProgram('iproute2');
const lacksRoot = process.getuid?.() !== 0 && !process.env.REQUIRE_ALL_TESTS;
if (lacksRoot) console.warn('Skipped. The tests of the LAN need root, to make network namespaces.');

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

  async function startPeer(machine) {
    const peer = new ServerProcess([machine.address], { bin: PEER, runner: runnerOn(machine) });
    onTestFinished(() => peer.stop());
    await expect.poll(() => peer.stdout).not.toBe('');
    return {
      heard: (kind) =>
        peer.stdout
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line))
          .filter(({ type }) => type === kind),
      send: (packet) => peer.child.stdin.write(`${JSON.stringify(packet)}\n`),
    };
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

  test('the name is probed for, announced twice, given up to a rival, and withdrawn', async () => {
    const peer = await startPeer(phone);
    const server = await serveOn(laptop, ['--announce']);
    const own = { name: 'chambers.local', type: 'A', data: laptop.address };
    const holding = (record) => expect.arrayContaining([expect.objectContaining(record)]);
    const announcement = { answers: holding({ ...own, flush: true }) };
    await expect.poll(() => peer.heard('response')).toMatchObject([announcement, announcement]);
    expect(peer.heard('query')).toMatchObject(Array(3).fill({ authorities: holding(own) }));

    const defence = setInterval(
      () => peer.send({ answers: [{ ...own, ttl: 120, data: phone.address }] }),
      50,
    );
    onTestFinished(() => clearInterval(defence));
    await expect.poll(() => server.stdout).toContain('chambers-2.local');
    clearInterval(defence);

    await server.stop();
    await expect
      .poll(() => peer.heard('response').at(-1))
      .toMatchObject({ answers: holding({ name: 'chambers-2.local', ttl: 0 }) });
  });

  test('a server waits while a machine with a later address probes for the name', async () => {
    const peer = await startPeer(phone);
    const name = 'chambers.local';
    const probe = {
      questions: [{ name, type: 'ANY' }],
      authorities: [{ name, type: 'A', data: phone.address }],
    };
    const probing = setInterval(() => peer.send(probe), 50);
    onTestFinished(() => clearInterval(probing));
    const starting = serveOn(laptop, ['--announce']);
    await expect.poll(() => peer.heard('query').length).toBeGreaterThan(3);
    expect(peer.heard('response')).toEqual([]);
    clearInterval(probing);
    expect((await starting).stdout).toContain('http://chambers.local:2567');
  });

  test('the first address is the default route’s, unless that is a VPN or there is none', async () => {
    const machine = { space: `chambers-desktop-${process.pid}` };
    const on = (command) => ip(`-n ${machine.space} ${command}`);
    ip(`netns add ${machine.space}`);
    onTestFinished(() => ip(`netns delete ${machine.space}`));
    const links = {
      eth0: '169.254.7.7',
      vEthernet: '172.20.0.1',
      wg0: '10.8.0.2',
      eth1: '192.168.56.1',
      wlan0: '192.168.0.4',
    };
    for (const [name, address] of Object.entries(links)) {
      on(`link add ${name} type veth peer name ${name}-end`);
      on(`address add ${address}/24 dev ${name}`);
      for (const link of [name, `${name}-end`]) on(`link set ${link} up`);
    }
    async function listed() {
      const server = await serveOn(machine, []);
      await server.stop();
      return server.stdout.match(/(?<=http:\/\/)[\d.]+/g);
    }
    const { eth0, vEthernet, wg0, eth1, wlan0 } = links;
    expect(await listed()).toEqual([eth1, wlan0, vEthernet, wg0, eth0]);
    on('route add default dev wg0');
    expect(await listed()).toEqual([eth1, wlan0, wg0, vEthernet, eth0]);
    on('route replace default via 192.168.0.1');
    expect(await listed()).toEqual([wlan0, eth1, vEthernet, wg0, eth0]);
    const counters = String(ip(`netns exec ${machine.space} cat /proc/net/snmp`));
    // The fourth is the count of datagrams sent.
    expect(counters).toMatch(/^Udp: \d+ \d+ \d+ 0 /m);
  });

  test('a server on loopback alone says that it announces nothing', async () => {
    const server = await serveOn(laptop, ['--announce', '--host', '127.0.0.1']);
    expect(server.stdout).toContain('--announce has no effect');
  });
});
