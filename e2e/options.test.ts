import { expect, PHONE, test } from './testing/fixtures.ts';

test('a host sets hearts and items, and the friend agrees to them afresh', async ({
  server,
  person,
}) => {
  const [mina, joon] = await Promise.all([person('Mina'), person('Joon', PHONE)]);
  await mina.host(server.lanUrl);
  await joon.follow(mina.page.url());
  await joon.ready();
  const isJoonReady = () => server.stateOf(mina.code).players[1].ready;
  await expect.poll(isJoonReady).toBe(true);

  await mina.button('5 hearts · all items').click();
  await mina.page.getByLabel('Hearts', { exact: true }).selectOption('8');
  await mina.page.getByRole('checkbox', { name: 'Heal' }).uncheck();
  await mina.button('Use these options').dblclick();
  await expect(joon.page.locator('.host-controls')).toContainText('8 hearts · Search, Bomb');
  expect(isJoonReady()).toBe(false);

  await joon.page.reload();
  for (const one of [mina, joon]) await one.ready();
  await expect(mina.log).toContainText('coin toss');
  expect(await joon.hearts()).toEqual(Array(2).fill(expect.stringContaining('8 of 8')));

  await server.play(mina.code, 1, { type: 'forfeit', cause: 'surrender' });
  await expect(mina.result).toContainText('Shuffle verified');
  await mina.page.goto(`${server.lanUrl}/matches/${server.stateOf(joon.code).matchId}/review`);
  await expect(mina.page.getByText(/options/)).toBeVisible();
});

test('two start Flip Card while a third just watches, and late taps stay off the result', async ({
  server,
  person,
}) => {
  const [mina, joon] = await Promise.all([person('Mina', PHONE), person('Joon')]);
  await mina.host(`${server.lanUrl}/?game=flip`);
  await joon.follow(mina.page.url());
  await (await server.guest('Ada')).join(mina.code);
  await expect(mina.button('Start with 3')).toBeVisible();
  await joon.button('Just watch').click();
  await expect(joon.page).toHaveURL(/\?watch$/);
  await mina.button('Start with 2').tap();
  await expect(mina.page.locator('.countdown')).toBeVisible();
  await server.advance(5000);
  await expect(joon.page.locator('.scores li')).toHaveText([/Mina/, /Ada/]);

  // The card's animations stand still, so the test decides how much of its wait has passed.
  await mina.page.evaluate(() => {
    const pauseCard = () => {
      for (const animation of document.querySelector('.result')?.getAnimations() ?? [])
        animation.pause();
    };
    new MutationObserver(pauseCard).observe(document.body, { childList: true, subtree: true });
  });
  await server.advance(10_100);
  const lobby = await mina.link('Back to the lobby').boundingBox();
  const pass = (ms) =>
    mina.result.evaluate((card, ms) => {
      for (const animation of card.getAnimations()) animation.currentTime += ms;
    }, ms);
  const tap = () => mina.page.touchscreen.tap(lobby.x + 20, lobby.y + 20);
  for (let taps = 0; taps < 5; taps++) {
    await pass(300);
    await tap();
  }
  await expect(mina.result).toBeVisible();
  await pass(600);
  await mina.link('Back to the lobby').tap();
  await expect(mina.page).toHaveURL(/game=flip/);
});
