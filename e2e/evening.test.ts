// A whole evening on the real command, with a TV and seven phones.
import { freePort } from '../server/testing/freePort.ts';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
import { callApi } from '../server/testing/Visitor.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { moveIfAble, tapIfStill } from './testing/standoff.ts';

const NAMES = ['Mina', 'Joon', 'Ada', 'Ravi', 'Theo', 'Sofia', '하늘'];

/** By name, the points that these match records give, worked out apart from the server. */
function pointsFrom(records) {
  const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
  for (const { players, places } of records) {
    places.forEach((place, seat) => {
      const others = places.toSpliced(seat, 1);
      const share = others.reduce((sum, other) => sum + (Math.sign(other - place) + 1) / 2, 0);
      points[players[seat].name] += Math.round((10 * share) / others.length);
    });
  }
  return points;
}

async function fireIfAble(person) {
  if ((await person.myTurn.count()) === 0) return;
  await tapIfStill(person.button('Opponent'));
  await tapIfStill(person.page.locator('.fire'));
}

test('a TV and seven phones play three games, with a latecomer, a leaver and a killed server', async ({
  person,
}) => {
  test.setTimeout(480_000);
  const flags = ['--data', scratchFolder(), '--port', String(await freePort())];
  let server = await ServerProcess.serve(flags);
  try {
    const phones = await Promise.all(NAMES.map((name) => person(name, PHONE)));
    const tv = await person('TV', { viewport: { width: 1920, height: 1080 } });
    const [host, leaver, latecomer] = [phones[0], phones[3], phones[6]];
    await host.page.goto(server.url);
    await host.button('Start a party').tap();
    await host.giveName();
    const code = await host.page.locator('.invite-code').innerText();
    const link = `${server.url}/p/${code}`;
    await tv.page.goto(`${link}/tv`);

    const get = async (path) => (await callApi(server.url, `/api/${path}`)).body;
    const party = () => get(`parties/${code}`);
    const records = [];
    async function enter(one) {
      await one.page.goto(link);
      await one.giveName();
    }
    async function look(moment) {
      if (!process.env.SCREENSHOTS) return;
      for (const [at, { page }] of [tv, host, leaver, latecomer].entries())
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${moment}-${at}.png` });
    }
    async function start(label, players) {
      await host.button(label).tap();
      await Promise.all(players.map((one) => one.button('I’m ready').tap()));
    }
    async function playWhile(holds, players, move) {
      while (await holds()) {
        await Promise.all(players.map(move));
        await host.page.waitForTimeout(100);
      }
    }
    async function finishRound(players, move) {
      await playWhile(async () => (await party()).phase === 'playing', players, move);
      for (const { matchId } of (await party()).tables)
        records.push(await get(`matches/${matchId}`));
    }
    const pick = (game) => host.page.locator(`[data-game="${game}"] input`).tap();

    const early = phones.slice(0, -1);
    for (const one of early.slice(1)) await enter(one);
    await expect(tv.page.locator('body')).toContainText('Sofia');
    await look('gathering');
    await pick('flip');
    await host.button('Start Flip Card for 6').tap();
    await expect(host.button('I’m ready')).toBeVisible();
    await enter(latecomer);
    await expect(latecomer.page.locator('.watch-bar')).toBeVisible();
    await Promise.all(early.map((one) => one.button('I’m ready').tap()));
    await look('flip');
    await finishRound(early, async ({ page }, at) => {
      for (const key of ['1', 'q', 'we', 'a', 'sd', 'zxc'][at]) await page.keyboard.press(key);
    });

    await pick('standoff');
    await look('between');
    await host.button('Quick').tap();
    await start('Start Standoff for 7', phones);
    const moves = (one) => moveIfAble(one, { withCards: false });
    const shots = () => host.page.locator('.logged', { hasText: 'fired' }).count();
    await playWhile(async () => (await shots()) < 2, phones, moves);
    await server.stop('SIGKILL');
    for (const { page } of phones) await expect(page.getByText('Reconnecting')).toBeVisible();
    server = await ServerProcess.serve(flags);
    for (const { page } of phones) await expect(page.getByText('Reconnecting')).toHaveCount(0);
    await look('standoff');
    await leaver.button('Menu').tap();
    await leaver.button(/^Leave/).tap();
    await leaver.page.locator('dialog .is-red').tap();
    const stayers = phones.filter((one) => one !== leaver);
    await finishRound(stayers, moves);

    await pick('roulette');
    await host.button('Options').tap();
    await host.page.getByLabel('Hearts').selectOption('1');
    await host.button('Use these options').tap();
    await start('Start Roulette for 6', stayers);
    await look('roulette');
    await finishRound(stayers, fireIfAble);

    await host.page.locator('.party-page').getByRole('button', { name: 'Menu' }).tap();
    await host.button('End the party').tap();
    await host.page.locator('dialog .is-red').tap();

    const games = ['flip', 'flip', 'standoff', 'roulette', 'roulette', 'roulette'];
    expect(records.map(({ game }) => game)).toEqual(games);
    const points = pointsFrom(records);
    await expect.poll(async () => (await party()).phase).toBe('over');
    const { members } = await party();
    expect(Object.fromEntries(members.map((one) => [one.name, one.points]))).toEqual(points);
    expect(members.filter(({ status }) => status === 'left')).toMatchObject([{ name: 'Ravi' }]);
    const rows = members.map(({ name }) => new RegExp(`${name}\\D*${points[name]}$`));
    for (const one of stayers) await expect(one.page.locator('.party-member')).toHaveText(rows);
    await expect(tv.page.locator('.tv-standings li')).toHaveText(rows);
    await expect(tv.page.locator('.tv-podium')).toContainText(members[0].name);
    await look('podium');
  } finally {
    await server.stop('SIGKILL');
  }
});
