import { startNginx } from '../deploy/testing/nginx.ts';
import { findProgram } from '../scripts/programs.js';
import { expect, test } from './testing/fixtures.ts';

const basicLogin = { username: 'club', password: 'door' };
const adminPassword = 'the host’s password';
const missing = findProgram('nginx').missing || findProgram('openssl').missing;
test.skip(Boolean(missing), missing);
test.use({ settings: { adminPassword } });

const started = [];
test.afterEach(() => started.pop()?.stop());

test('the site and its console work behind nginx’s auth_basic', async ({ server, person }) => {
  const nginx = await startNginx([server.settings.port, server.settings.port], { basicLogin });
  started.push(nginx);
  const host = `chambers.test:${nginx.tlsPort}/games`;
  const site = `https://${host}`;
  const mina = await person('Mina', { ignoreHTTPSErrors: true });
  const { page } = mina;
  // Given only once, so that the test fails if anything makes the browser forget it.
  await page.goto(`https://${basicLogin.username}:${basicLogin.password}@${host}/healthz`);

  await page.goto(site);
  await expect(page.getByText('1 player online')).toBeVisible();
  await mina.link('Log in').click();
  await mina.fillIn({ Name: 'Nobody', Password: 'not a password' }, 'Log in');
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await mina.host(site);
  const { code } = mina;

  const admin = await mina.otherTab();
  await admin.page.goto(`${site}/admin/monitor/`);
  await admin.page.reload();
  await admin.fillIn({ 'The console’s password': 'door' }, 'Log in');
  await expect(admin.page.getByRole('alert')).toHaveText('That is not the console’s password.');
  await admin.fillIn({ 'The console’s password': adminPassword }, 'Log in');
  await expect(admin.page.getByRole('region', { name: 'Live tables' })).toContainText(code);
  await admin.page.goto(`${site}/admin/monitor/`);
  await expect(admin.page.getByText(code)).toBeVisible();
  // The proxy's password once, however often the browser sent it, and the mistake in the form.
  expect(server.log.filter(({ msg }) => msg === 'A wrong password was given')).toHaveLength(2);
});
