import { expect, PHONE, test } from './testing/fixtures.ts';

const PASSWORD = 'six chambers, five lives';

test('from guest through quick match and sign-up to a second device, while a third page watches', async ({
  server,
  person,
}) => {
  const [mina, joon, ada] = [
    await person('Mina'),
    await person('Joon', PHONE),
    await person('Ada'),
  ];
  for (const player of [mina, joon]) {
    await player.page.goto(server.lanUrl);
    await player.press(player.link('Find an opponent'));
  }
  await Promise.all([mina.arrived(), joon.arrived()]);
  const { code } = mina;
  await expect.poll(() => server.stateOf(code).phase).toBe('playing');
  const { matchId, players } = server.stateOf(code);
  const minaName = await mina.page.locator('.is-near .seat-name strong').innerText();
  const minaSeat = await mina.page
    .locator('.is-near .hearts')
    .getAttribute('data-anchor')
    .then((anchor) => Number(anchor.at(-1)));
  expect(players[minaSeat].name).toBe(minaName);
  await expect(mina.page.getByRole('heading', { level: 1 })).toContainText('rated');

  await ada.page.goto(server.lanUrl);
  await expect(ada.page.locator('.table-list')).toContainText('1500 – 1500 · playing');
  await ada.link('Watch').click();
  await ada.giveName();
  await expect(mina.page.getByText('1 watching')).toBeVisible();

  const stateNow = () => server.stateOf(code);
  // A win earns a rating only after three turns of the winner's own.
  for (let turn = 1; turn <= 6; turn++) {
    const { activeSeat } = stateNow();
    const shooter = activeSeat === minaSeat ? mina : joon;
    await expect(shooter.myTurn).toBeAttached();
    await shooter.make({ type: 'aim', target: 'enemy' });
    await expect.poll(() => stateNow().players[activeSeat].aim).toBe('enemy');
    await shooter.make({ type: 'fire' });
    await expect.poll(() => stateNow().turn).toBe(turn + 1);
  }
  await expect(ada.log).toContainText('fired at');
  await joon.button('Menu').tap();
  await joon.button('Surrender').tap();
  await joon.page
    .getByRole('dialog', { name: 'Give up' })
    .getByRole('button', { name: 'Surrender' })
    .tap();
  await expect(ada.result).toContainText(`${minaName} wins`);
  await expect(mina.result).toContainText('1662 +162');
  await expect(joon.result).toContainText('1338 −162');
  await expect(mina.result).toContainText('Shuffle verified');

  await mina.link('Sign up to keep your rating').click();
  await mina.fillIn({ Name: 'Mina', Password: PASSWORD }, 'Sign up');
  await expect(mina.result).toContainText('1662 +162');
  await expect(mina.button('Rematch')).toBeVisible();

  const tablet = await person('Mina', PHONE);
  await tablet.page.goto(server.lanUrl);
  await tablet.link('Log in').tap();
  await tablet.fillIn({ Name: ' mina', Password: 'not the password' }, 'Log in');
  await expect(tablet.page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await tablet.fillIn({ Password: PASSWORD }, 'Log in');
  await expect(tablet.page.getByRole('heading', { level: 1 })).toHaveText('Mina');
  await tablet.link('Rankings').tap();
  await expect(tablet.page.locator('.ranks li').first()).toHaveText(/1Mina.*1662\?/);
  await tablet.link('My matches').tap();
  await expect(tablet.page.locator(`[data-match="${matchId}"]`)).toHaveText(
    new RegExp(`Won${players[1 - minaSeat].name}.*\\+162`),
  );
  await expect(
    tablet.page.getByRole('img', { name: 'Rating graph, from 1500 to 1662' }),
  ).toBeVisible();
});

test('an account changes its avatar and password, logs out, and is deleted', async ({
  server,
  person,
}) => {
  const [laptop, phone] = [await person('Mina'), await person('Mina', PHONE)];
  await laptop.page.goto(`${server.lanUrl}/signup`);
  await laptop.fillIn({ Name: 'Mina', Password: 'short' }, 'Sign up');
  await expect(laptop.page.getByRole('alert')).toHaveText('A password has 8 to 200 characters.');
  await laptop.fillIn({ Password: PASSWORD }, 'Sign up');
  await laptop.page.locator('.identity', { hasText: 'Mina' }).click();
  await laptop.button('Octopus').click();
  await expect(laptop.button('Octopus')).toHaveAttribute('aria-pressed', 'true');

  await phone.page.goto(`${server.lanUrl}/login`);
  await phone.fillIn({ Name: 'Mina', Password: PASSWORD }, 'Log in');
  await phone.page.locator('.identity', { hasText: 'Mina' }).tap();
  await expect(phone.button('Octopus')).toHaveAttribute('aria-pressed', 'true');
  await phone.link('Play').tap();
  await expect(phone.page.locator('.table-list')).toContainText('online');

  await laptop.fillIn(
    { 'Current password': PASSWORD, 'New password': 'a new password' },
    'Change the password',
  );
  await expect(laptop.page.getByText('Other devices are logged out.')).toBeVisible();
  await expect(phone.link('Log in')).toBeVisible();

  await laptop.button('Log out').click();
  await laptop.link('Log in').first().click();
  await laptop.fillIn({ Name: 'Mina', Password: 'a new password' }, 'Log in');
  await expect(laptop.page).toHaveURL(/players/);
  const profile = laptop.page.url();
  await laptop.page.locator('.identity').click();
  await laptop.button('Delete the account').click();
  await laptop.fillIn({ Password: 'a new password' }, 'Delete for good');
  await expect(laptop.page.getByText('You have no name here yet')).toBeVisible();
  await phone.page.goto(profile);
  await expect(phone.page.getByText('There is no such player')).toBeVisible();
});
