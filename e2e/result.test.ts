import { startSolo } from './testing/duel.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';

const boxesOf = ({ result }) =>
  result
    .locator('.button-row .button')
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));

test('a result ignores the keys of the match, holds still, and lets a ready be taken back', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  await mina.page.clock.install();
  const joon = await startSolo(server, mina);
  const isReady = async () => (await joon.catchUp()).players[0].ready;
  await mina.page.clock.pauseAt(Date.now() + 2000);
  await joon.ask('surrender');
  while (!(await mina.result.isVisible())) await mina.page.clock.runFor(100);
  for (const key of ['Space', 'Enter', 'Space']) {
    await mina.page.clock.runFor(600);
    await mina.page.keyboard.press(key);
  }
  await expect(mina.chatBox).not.toBeFocused();
  await mina.page.clock.resume();
  await expect(mina.button('Rematch')).toBeFocused();
  expect(await isReady()).toBe(false);

  await mina.result.evaluate((card) =>
    Promise.all(card.getAnimations().map((one) => one.finished)),
  );
  const boxes = await boxesOf(mina);
  await mina.button('Rematch').dblclick();
  await expect(mina.result).toContainText('Waiting for the other player');
  expect([await isReady(), await boxesOf(mina)]).toEqual([true, boxes]);
  await mina.button('Not ready yet').click();
  await expect.poll(isReady).toBe(false);

  await mina.page.getByLabel('Time for a turn').selectOption('2');
  await expect.poll(() => joon.state.clockFactor).toBe(2);
  await mina.button('Remove Joon').dblclick();
  await expect(mina.page.getByRole('dialog')).toContainText('They cannot come back');
  expect((await joon.catchUp()).players[1].name).toBe('Joon');
  await mina.page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(mina.result).toContainText(/Joon.*has left.*needs 1 more player/s);
  expect(await boxesOf(mina)).toEqual(boxes);

  await mina.button('Share').click();
  await expect(mina.page.getByLabel('Link to the match')).toHaveValue(
    `${server.lanUrl}/matches/${server.stateOf(mina.code).matchId}`,
  );
});

test('a result outlasts a change of the house, a spectator’s refresh and the table itself', async ({
  server,
  person,
}) => {
  const [mina, ada] = [await person('Mina', PHONE), await person('Ada')];
  await mina.host(server.lanUrl, 'Play the house');
  await ada.follow(mina.page.url());
  await mina.button('Coach').tap();
  await expect(mina.button('Coach')).toHaveAttribute('aria-pressed', 'true');
  await mina.ready();
  await expect.poll(() => server.stateOf(mina.code).phase).toBe('playing');
  const { code } = mina;
  await server.play(code, 0, { type: 'forfeit', cause: 'surrender' });
  await mina.page.getByLabel('Strength of the house').selectOption('perfect');
  await expect.poll(() => server.stateOf(code).phase).toBe('waiting');
  await expect(mina.button('I’m ready')).toBeVisible();
  await expect(mina.result).toContainText(/You lose.*sensible bot.*review.*Shuffle verified/s);

  await mina.link('Back to the lobby').tap();
  await expect(ada.button('Take the free seat')).toBeVisible();
  await ada.page.reload();
  await expect(ada.result).toContainText(/The House wins.*Mina surrendered/s);
  expect(server.stateOf(code)).toMatchObject({ spectators: 1, players: [{ id: '' }, {}] });
  await server.advance(60_000);
  await expect(ada.result).toContainText(/The House wins.*This table has closed/s);
});

test('the countdown to losing a seat shows on the review and on any other page', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const joon = await startSolo(server, mina);
  await joon.ask('surrender');
  const opened = mina.page.context().waitForEvent('page');
  await mina.link(/See the review/).click();
  const review = await opened;
  const reminder = review.locator('.seat-reminder');

  await joon.ask('ready');
  await server.advance(15_000);
  await expect(reminder).toContainText(/Table \w{6}: You lose your seat in [34]\d s/);
  await review.getByRole('link', { name: 'Chambers' }).click();
  await expect(review.locator('.table-list')).toBeVisible();
  await expect(reminder).toContainText('You lose your seat');
  await server.advance(45_000);
  await expect(reminder).toContainText('You no longer have your seat');
});
