import { startSolo } from './testing/duel.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';

const adminPassword = 'the host’s password';
const AS_HOST = { httpCredentials: { username: 'host', password: adminPassword } };
test.use({ settings: { adminPassword } });

test('the host announces, resets a password, bans and closes a table', async ({
  server,
  person,
}) => {
  const mina = await person('<i>Mina</i>', PHONE);
  const joon = await startSolo(server, mina);
  await joon.signUp('Joon', 'forgotten already');
  const host = await person('Host', AS_HOST);
  const { page } = host;
  const rowIn = (list, name) =>
    page.getByRole('region', { name: list }).getByRole('listitem').filter({ hasText: name });
  async function confirm(row, name) {
    await row.getByRole('button', { name }).click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
  }
  await page.goto(`${server.lanUrl}/admin`);
  await expect(rowIn('Live tables', mina.code)).toContainText('<i>Mina</i> · Joon');

  await host.fillIn({ 'An announcement': 'Restart in <b>5</b> minutes' }, 'Announce');
  const announcement = mina.page.getByRole('complementary', { name: 'From the host' });
  await expect(announcement).toContainText('Restart in <b>5</b> minutes');
  await mina.page.locator('.top-bar button:visible').last().tap({ trial: true });
  await expect(mina.page.locator('.fire')).toBeInViewport({ ratio: 1 });
  await announcement.getByRole('button').tap();
  await expect(announcement).toBeHidden();

  await confirm(rowIn('Players online', 'Joon'), 'Reset password');
  await host.button('Copy').click();
  await expect(host.button('Copied')).toBeVisible();
  const body = { name: 'Joon', password: await page.locator('.new-password input').inputValue() };
  expect((await server.api('/api/sessions', { body })).status).toBe(200);
  await page.keyboard.press('Escape');

  await page.getByRole('searchbox').fill('mina');
  await confirm(rowIn('Players found', 'Mina'), 'Ban');
  await expect(mina.page.getByText('You are banned')).toBeVisible();
  await rowIn('Banned', 'Mina').getByRole('button', { name: 'Lift ban' }).click();
  await expect(rowIn('Log', 'The host lifted a ban')).toBeVisible();

  await page.getByRole('searchbox').fill('');
  await confirm(rowIn('Live tables', mina.code), 'Close table');
  await expect(rowIn('Live tables', 'None')).toBeVisible();
});

test('the monitor lists a table, and asks no other site for anything', async ({
  server,
  person,
}) => {
  const { code } = await server.duel();
  const { page } = await person('Host', AS_HOST);
  await page.goto(`${server.lanUrl}/admin/monitor`);
  await expect(page.getByText(code)).toBeVisible();
  expect(await page.content()).not.toMatch(/<link[^>]+https:/);
});
