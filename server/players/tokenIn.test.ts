import { expect, test } from 'vitest';
import { useServer } from '../testing/harness.ts';

const SECRETS = { adminPassword: 'the password', metricsToken: 'the-token' };
const PROXY = { authorization: `Basic ${Buffer.from('club:door').toString('base64')}` };
const server = useServer(async () => SECRETS);

async function statusOf(path, headers) {
  return (await fetch(server.url + path, { headers: { ...PROXY, ...headers } })).status;
}

test('a proxy’s Basic log-in is no token, and leaves room for one', async () => {
  const { id, session } = await server.guest('Mina');
  const history = `/api/players/${id}/matches`;
  expect([
    await statusOf(history),
    await statusOf(history, { 'chambers-token': 'forged' }),
    await statusOf('/api/me'),
    await statusOf('/api/me', { 'chambers-token': session.token }),
    await statusOf('/metrics', { 'chambers-token': SECRETS.metricsToken }),
    await statusOf('/admin/api/overview', { 'chambers-token': SECRETS.adminPassword }),
  ]).toEqual([200, 401, 401, 200, 200, 200]);
});

test('the console’s cookie ends after 12 hours, and with a new password', async () => {
  async function logIn() {
    const answer = await fetch(`${server.url}/admin/session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', connection: 'close' },
      body: JSON.stringify({ password: SECRETS.adminPassword }),
    });
    const headers = { cookie: answer.headers.get('set-cookie').split(';')[0] };
    return async () => (await server.api('/admin/api/overview', { headers })).status;
  }
  const first = await logIn();
  expect(await first()).toBe(200);
  server.clock.time += 12 * 3_600_000;
  const second = await logIn();
  expect([await first(), await second()]).toEqual([401, 200]);
  server.settings.adminPassword = 'another password';
  await server.restart();
  expect(await second()).toBe(401);
});
