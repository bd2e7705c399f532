import { startSolo } from './testing/duel.ts';
import { expect, test } from './testing/fixtures.ts';

test('a second tab can continue the match, and the first says so and stays quiet', async ({
  server,
  person,
}) => {
  const first = await person('Mina');
  await startSolo(server, first, 'B', ['search']);
  await first.make({ type: 'useItem', slot: 0 });

  const second = await first.otherTab();
  await second.page.goto(first.page.url());
  await expect(second.page.getByText('You have this table open somewhere else')).toBeVisible();
  await expect(first.myTurn).toBeAttached();

  const laterSockets = [];
  first.page.on('websocket', (socket) => laterSockets.push(socket));
  await second.button('Continue here').click();
  await expect(first.page.getByText('You continued somewhere else')).toBeVisible();
  await expect(second.page.locator('.notes')).toContainText('Next is blank');
  await second.make({ type: 'fire' });
  await expect(second.log).toContainText('Mina fired at themself');
  expect(laterSockets).toEqual([]);

  await first.button('Continue here').click();
  await expect(first.myTurn).toBeAttached();
  await expect(second.page.getByText('You continued somewhere else')).toBeVisible();
});

test('a second tab can sit as a second guest, so one browser plays both sides', async ({
  server,
  person,
}) => {
  const first = await person('Mina');
  await first.host(server.lanUrl);
  const second = await first.otherTab();
  await second.page.goto(first.page.url());
  await second.button('Sit as a second guest').click();
  await second.giveName('Mina too');
  await first.ready();
  await second.ready();

  for (const [tab, name] of [
    [first, 'Mina'],
    [second, 'Mina too'],
  ]) {
    await expect(tab.log).toContainText('won the coin toss');
    await tab.page.reload();
    await expect(tab.page.locator('.is-near .seat-name strong')).toHaveText(name);
  }
});
