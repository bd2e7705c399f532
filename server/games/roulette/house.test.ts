import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';
import { seedFor } from '../../testing/seeds.ts';

const server = useServer();

test('the perfect house plays a match without a mistake, across a restart, and its review says so', async () => {
  const mina = await (await server.guest('Mina')).open({ opponent: 'house', strength: 'careless' });
  expect(mina.state.players[1].id).toBe('house-1-careless');
  expect(await mina.ask('setStrength', { strength: 'perfect' })).toBe('ok');
  await mina.ask('ready');
  const route = `/api/matches/${mina.state.matchId}/review`;
  expect([
    await mina.ask('setStrength', { strength: 'careless' }),
    (await server.api(route)).status,
  ]).toEqual(['already_playing', 404]);

  await server.restart();
  await mina.join();
  while ((await mina.catchUp()).phase === 'playing') {
    await (mina.state.activeSeat === 0
      ? mina.ask('fire', { turn: mina.state.turn })
      : server.advance(1000));
  }
  const { graph, players } = (await server.api(route)).body;
  expect([graph.length, graph.at(-1)]).toEqual([mina.state.step, 0]);
  expect(players).toMatchObject([
    { mistakes: expect.toSatisfy((sum) => sum > 0.1) },
    { mistakes: 0 },
  ]);
});

test("the coach advises the house's opponent on their own turn, and nobody else", async () => {
  server.seeds.push(seedFor('L', ['search']), seedFor(''), seedFor(''));
  const mina = await (await server.guest('Mina')).open({ opponent: 'house' });
  const ada = await server.spectator(mina.code);
  await mina.ask('ready');
  const blind = await mina.ask('coach');
  await mina.ask('useItem', { slot: 0, turn: 1 });
  const knowing = await mina.ask('coach');
  expect([blind.step, knowing.step]).toEqual([1, 2]);
  expect(blind.chances[blind.best]).toBe(Math.max(...Object.values(blind.chances)));
  expect(knowing.chances.fireSelf).toBeLessThan(knowing.chances.fireEnemy);
  expect(await ada.ask('coach')).toBe('not_seated');
  await mina.ask('fire', { turn: 1 });
  expect(await mina.ask('coach')).toBe('not_your_turn');

  const duel = await server.duel({ visibility: 'private' });
  expect(await duel.mina.ask('coach')).toBe('no_coach');
});

/** Runs the program on the docs page, as it stands there. */
function runDocumentedBot(...args) {
  const page = readFileSync(new URL('../../../docs/bots.md', import.meta.url), 'utf8');
  const [, program] = page.match(/```js\n(.*?)```/s);
  const child = spawn(process.execPath, ['--input-type=module', '-', server.url, ...args], {
    env: {},
  });
  const run = { output: '', code: null };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      run.output += text;
    });
  }
  child.on('close', (code) => Object.assign(run, { code }));
  child.stdin.end(program);
  onTestFinished(() => child.kill());
  return run;
}

test('the bot in the docs plays the house to the end', async () => {
  const run = runDocumentedBot();
  // Time passes only on the house's turns, so that a slow machine cannot time the bot out.
  while (run.code === null) {
    const [room] = await server.rooms();
    await server.advance(room?.state.phase === 'playing' && room.state.activeSeat === 1 ? 1000 : 0);
  }
  expect(run).toEqual({
    code: 0,
    output: expect.stringMatching(/^Table \w{6}\n(Won|Lost) by knockout\n$/),
  });
});

test('two bots from the docs play each other by a code', async () => {
  const host = await (await server.guest('Host')).open({ visibility: 'private' });
  await server.spectator(host.code);
  await host.room.leave();
  const runs = [runDocumentedBot(host.code), runDocumentedBot(host.code)];
  await expect.poll(() => runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(runs.map(({ output }) => output.split('\n')[1]).sort()).toEqual([
    'Lost by knockout',
    'Won by knockout',
  ]);
});
