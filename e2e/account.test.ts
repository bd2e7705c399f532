import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, PHONE, test } from './testing/fixtures.ts';

const adminPassword = 'the password';
const PASSWORD = 'six chambers, five lives';
test.use({ settings: { adminPassword } });

/**
 * The server carries out the next such request, and its answer is lost. With `staysOffline`, so is
 * every later one until the returned function is called.
 */
async function loseAnswer({ page }, url, { staysOffline = false } = {}) {
  let isCut = false;
  await page.route('**/api/**', async (route) => {
    if (isCut) return staysOffline ? route.abort() : route.fallback();
    if (!route.request().url().endsWith(url) || route.request().method() === 'GET')
      return route.fallback();
    await route.fetch();
    isCut = true;
    await route.abort();
  });
  return () => page.unrouteAll();
}

function playAs({ session }, { page }) {
  const keep = (json) => localStorage.setItem('chambers.session', json);
  return page.addInitScript(keep, JSON.stringify(session));
}

test('a page finds out what a request did whose answer was lost', async ({ server, person }) => {
  const [mina, joon] = [await person('Mina'), await person('Joon')];
  async function sendTwice(who, url, values, submit) {
    const reconnect = await loseAnswer(who, url, { staysOffline: true });
    await who.fillIn(values, submit);
    await expect(who.page.getByText('The server cannot be reached.')).toBeVisible();
    await reconnect();
    await who.press(who.button(submit));
  }

  await joon.page.goto(`${server.url}/signup`);
  await sendTwice(joon, '/accounts', { Name: 'Joon', Password: PASSWORD }, 'Sign up');
  await expect(joon.page.getByRole('heading', { name: 'Joon' })).toBeVisible();

  await mina.page.goto(`${server.url}/play/roulette`);
  await expect.poll(() => server.inLine).toBe(1);
  await mina.page.goto(`${server.url}/account`);
  await loseAnswer(mina, '/me');
  await mina.fillIn({ Name: 'Mina' }, 'Save');
  await expect(mina.page.getByRole('heading', { name: 'Mina' })).toBeVisible();

  await mina.link('Sign up').click();
  await sendTwice(mina, '/accounts', { Password: PASSWORD }, 'Sign up');
  await expect(mina.page).toHaveURL(/players/);

  await mina.page.locator('.identity').click();
  const passwords = { 'Current password': PASSWORD, 'New password': 'a new password' };
  await sendTwice(mina, '/me/password', passwords, 'Change the password');
  await expect(mina.page.getByText('Other devices are logged out.')).toBeVisible();

  await mina.button('Delete the account').click();
  await loseAnswer(mina, '/me');
  await mina.fillIn({ Password: 'a new password' }, 'Delete for good');
  await expect(mina.page.getByText('You have no name here yet')).toBeVisible();

  const host = await person('Host', { httpCredentials: { username: '', password: adminPassword } });
  const { code } = await (await server.guest('Ada')).open();
  await host.page.goto(`${server.url}/admin/`);
  await loseAnswer(host, code);
  await host.button('Close table').click();
  await host.page.getByRole('dialog').getByRole('button', { name: 'Close table' }).click();
  await expect(host.page.getByRole('region', { name: 'Live tables' })).toContainText('None');
  await expect(host.page.getByRole('alert')).toHaveCount(0);
});

test('signing up with a taken name does not try its password', async ({ server, person }) => {
  await (await server.guest('Owner')).signUp('İpek', PASSWORD);
  const stranger = await person('Stranger');
  await stranger.page.goto(`${server.url}/signup`);
  await stranger.fillIn({ Name: 'ipek', Password: PASSWORD }, 'Sign up');
  await expect(stranger.page.getByRole('alert')).toContainText(/taken|has that name/);
  await expect(stranger.page).toHaveURL(/signup/);
});

test('a banned guest is told so, and is the same player afterwards', async ({ server, person }) => {
  const mina = await person('Mina', PHONE);
  const { page } = mina;
  const notice = page.getByText('You are banned');
  await page.goto(`${server.lanUrl}/play/roulette`);
  await expect.poll(() => server.inLine).toBe(1);
  const [id] = server.running.matchmaker.seekers.keys();
  const ban = (method) =>
    server.api(`/admin/api/players/${id}/ban`, { token: adminPassword, method });

  await ban('PUT');
  await expect(notice).toBeVisible();
  await page.goto(`${server.lanUrl}/rankings`);
  await expect(notice).toBeVisible();
  await ban('DELETE');
  await page.goto(server.lanUrl);
  await expect(page.getByText('1 player online')).toBeVisible();
  await expect(notice).toBeHidden();
  await ban('PUT');
  await expect(notice).toBeVisible();

  await ban('DELETE');
  await page.goto(`${server.lanUrl}/play/roulette`);
  await expect.poll(() => [...server.running.matchmaker.seekers.keys()]).toEqual([id]);
});

test('an invite outlasts every link between logging in and signing up', async ({
  relayed,
  person,
}) => {
  const { code } = await (await relayed.guest('Joon')).open();
  const mina = await person('Mina');
  await mina.page.goto(`${relayed.lanUrl}t/${code}`);
  for (const link of ['Log in', 'Create an account', 'I have an account', 'Create an account'])
    await mina.link(link).click();
  await mina.page.locator('.identity').click();
  await mina.link('Create an account').click();
  await mina.fillIn({ Name: 'Mina', Password: PASSWORD }, 'Sign up');
  await expect(mina.page.locator('.lineup')).toHaveText(/Joon.*Mina/);
});

test('a player past the top 100 sees their own row', async ({ server, person }) => {
  const players = await Promise.all([server.guest('Mina'), server.guest('Joon')]);
  await server.quickDuel(...players);
  await players[0].ask('surrender');
  const file = new Libsql(join(server.settings.data, 'chambers.db'), { timeout: 5000 });
  for (let id = 0; id < 120; id++)
    file.exec(`insert into players (id, name, avatar, bot, seen_at) values ('${id}', 'Ace', 'fox-orange', 0, 0);
      insert into ratings (player_id, game, rating, deviation, volatility, matches, rated_at)
        values ('${id}', 'roulette', 1600, 60, 0.06, 9, 0)`);
  file.close();
  const { page } = await person('Mina', PHONE);
  await playAs(players[0], { page });
  await page.goto(`${server.lanUrl}/rankings`);
  const ownRow = page.locator('.ranks [aria-current="true"]');
  await expect(ownRow).toHaveText(/^121Mina.*1338/);
  await expect(ownRow).toBeInViewport();
  await ownRow.getByRole('link').tap();
  await expect(page.getByText('Rank 121')).toBeVisible();
});

test('the winner of a duel that is given up at once is told why it paid nothing', async ({
  server,
  person,
}) => {
  const [winner, quitter] = await Promise.all([server.guest('Mina'), server.guest('Joon')]);
  const hero = { requestId: 'new', job: 'warrior', nation: 'highland' };
  await Promise.all(
    [winner, quitter].map(async (player) => {
      await player.api('/api/holdings/arena/create', hero);
      await player.connect(await player.seek(undefined, 'arena'));
      await player.ask('ready');
    }),
  );
  await server.drop(winner);
  const mina = await person('Mina');
  await playAs(winner, mina);
  await mina.page.goto(`${server.lanUrl}/t/${winner.code}`);
  await mina.arrived();
  await quitter.ask('surrender');
  await expect(mina.result).toContainText('No rating gained');
  await expect(mina.result).toContainText('No prizes: it ended before you had 3 turns.');
  await expect(mina.result.locator('.gains')).toHaveText(/Experience \+0.*Gold \+0/);
});
