import { TestCluster } from '../deploy/testing/TestCluster.ts';
import { isShort, numberedSeed } from '../server/testing/seeds.ts';
import { Visitor } from '../server/testing/Visitor.ts';
import { makeSensibleMove } from './testing/duel.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { FIXED_NONCE } from './testing/Person.ts';

const cluster = new TestCluster();
test.skip(Boolean(TestCluster.missing), TestCluster.missing);
test.beforeAll(() => cluster.start());
test.afterAll(() => cluster.stop());

async function nonceForShortMatch(code) {
  const [table] = await cluster.postgres.query(`select * from tables where code = '${code}'`);
  for (let number = 0; ; number++) {
    const nonce = numberedSeed(number).slice(32);
    if (isShort(table.next_seed, [FIXED_NONCE, nonce])) return nonce;
  }
}

test('a match through nginx with TLS under /games/ outlasts a refresh and its server', async ({
  person,
}) => {
  const site = `https://chambers.test:${cluster.nginx.tlsPort}/games`;
  const mina = await person('Mina', { ignoreHTTPSErrors: true });
  const joon = await person('Joon', { ...PHONE, ignoreHTTPSErrors: true });
  const sockets = [];
  joon.page.on('websocket', (socket) => sockets.push(socket.url()));
  await mina.host(site);
  const invite = await mina.page.locator('.invite input').inputValue();
  expect(invite).toBe(`${site}/t/${mina.code}`);
  await joon.follow(invite);
  await mina.ready();
  await joon.ready(await nonceForShortMatch(mina.code));

  const watcher = await Visitor.signIn(cluster.url, 'Watcher');
  const watch = () => watcher.join(mina.code, { watch: true });
  const stateNow = () => watcher.state;
  const playWhile = async (holds) => {
    while (holds(stateNow())) await makeSensibleMove([mina, joon][stateNow().activeSeat], stateNow);
  };
  await watch();
  await expect.poll(() => stateNow().phase).toBe('playing');
  await playWhile(({ turn }) => turn < 2);
  await joon.page.reload();
  await joon.arrived();
  await playWhile(({ turn }) => turn < 3);

  const server = Number(sockets[0].match(/^wss:.*\/games\/s(\d)\//)[1]);
  await cluster.servers[server - 1].stop('SIGKILL');
  await expect(watch).toPass();
  await expect.poll(() => stateNow().players.every(({ connected }) => connected)).toBe(true);
  expect(sockets.at(-1)).toContain(`/games/s${3 - server}/`);
  for (const { page } of [mina, joon]) await expect(page.getByText('Reconnecting')).toHaveCount(0);
  await playWhile(({ phase }) => phase === 'playing');
  await expect(mina.result).toContainText(stateNow().winners[0] === 0 ? 'You win' : 'You lose');
  await expect(joon.result).toBeVisible();
});
