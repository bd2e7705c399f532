import { expect, test } from 'vitest';
import { DAY_MS, SIZES } from '../../common/limits.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import { onEachDatabase } from '../testing/databases.ts';
import { useServer } from '../testing/harness.ts';
import { takeTurns } from '../testing/takeTurns.ts';
import { Visitor } from '../testing/Visitor.ts';

const PASSWORD = '비밀번호 correct horse';

onEachDatabase((database) => {
  const server = useServer(async () => ({ ...(await database.fresh()), trustProxy: 1 }));
  const logIn = (name, password, more = {}, headers = {}) =>
    server.api('/api/sessions', { body: { name, password, ...more }, headers });
  const statusOf = async (player) => (await player.api('/api/me')).status;
  const secondDevice = async (name) => new Visitor(server.url, (await logIn(name, PASSWORD)).body);

  async function account(name) {
    const player = await server.guest('Guest');
    expect((await player.signUp(name, PASSWORD)).status).toBe(200);
    return player;
  }

  test('a guest who signs up keeps their id and history, and logs in with any form of the name', async () => {
    const { mina, joon } = await server.duel();
    const guestId = mina.id;
    await joon.ask('surrender');
    expect((await mina.signUp('Mina 하늘', PASSWORD)).body.player).toMatchObject({
      id: guestId,
      name: 'Mina 하늘',
      account: true,
    });

    await server.restart();
    const { body } = await logIn(' ＭINA 하늘 '.normalize('NFD'), PASSWORD.normalize('NFD'));
    expect(body.player.id).toBe(guestId);
    expect((await server.api(`/api/players/${guestId}`)).body.games).toMatchObject([{ wins: 1 }]);
    expect([
      (await logIn('Mina 하늘', 'wrong password')).status,
      (await logIn('Nobody', PASSWORD)).status,
    ]).toEqual([401, 401]);
    expect((await mina.signUp('Another', PASSWORD)).body.code).toBe('has_account');
    expect((await mina.api('/api/me', { name: 'Another' }, 'PATCH')).body.code).toBe('name_fixed');
  });

  test('hashes are salted, carry their cost, and are brought up to date at a log-in', async () => {
    const hashes = async () =>
      (await database.query('select password_hash from accounts')).map((row) => row.password_hash);
    await account('Mina');
    await server.api('/api/accounts', { body: { name: 'Joon', password: PASSWORD } });
    expect(new Set(await hashes()).size).toBe(2);
    server.passwordCost = undefined;
    await server.restart();
    expect((await logIn('Joon', PASSWORD)).status).toBe(200);
    expect((await hashes()).map((hash) => hash.split('$', 4).join(' ')).sort()).toEqual([
      'scrypt 2 8 1',
      'scrypt 32768 8 3',
    ]);
  });

  test('no name can pass for an account or for the house', async () => {
    const earlier = await server.guest('Mina');
    await account('Mina');
    const guest = await server.guest('Guest');
    for (const name of [
      'MINA',
      'Mіnа',
      'Mlna',
      'M1na',
      'rnina',
      'Ｍｉｎａ',
      'Mi\u200dna',
      'Mína',
      'the house',
      '하우스',
    ]) {
      const answers = [
        await server.api('/api/guests', { body: { name } }),
        await guest.api('/api/me', { name }, 'PATCH'),
        await guest.signUp(name, PASSWORD),
      ];
      expect([name, ...answers.map(({ body }) => body.code)]).toEqual([
        name,
        ...Array(3).fill('name_taken'),
      ]);
    }
    expect((await earlier.api('/api/me')).body.player).toMatchObject({
      name: 'Mina',
      account: false,
    });
    for (const name of ['Nina', '미나', '😀', '😎'])
      expect((await (await server.guest('Guest')).signUp(name, PASSWORD)).status).toBe(200);
  });

  test('of those who race for a name, one gets it; a short password gets nobody anything', async () => {
    const racers = await Promise.all([1, 2, 3].map(() => server.guest('Guest')));
    expect((await racers[0].signUp('Mina', 'short')).body.code).toBe('bad_password');
    const answers = await Promise.all(racers.map((racer) => racer.signUp('Mina', PASSWORD)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  });

  test('logging out ends that log-in; a new password ends all the others, at their tables too', async () => {
    const mina = await account('Mina');
    const [phone, library] = [await secondDevice('Mina'), await secondDevice('Mina')];
    await library.api('/api/sessions/current', undefined, 'DELETE');
    expect([await statusOf(library), await statusOf(phone)]).toEqual([401, 200]);

    await phone.open();
    const change = (password) =>
      mina.api('/api/me/password', { password, newPassword: 'a new password' }, 'PUT');
    expect((await change('not the password')).status).toBe(401);
    expect((await change(PASSWORD)).status).toBe(200);
    await expect.poll(() => phone.closeCode).toBe(CLOSE_CODES.loggedOut);
    expect([await statusOf(phone), await statusOf(mina)]).toEqual([401, 200]);
    expect([
      (await logIn('Mina', PASSWORD)).status,
      (await logIn('Mina', 'a new password')).status,
    ]).toEqual([401, 200]);
  });

  test('a token expires unless it is used, and an unused guest is forgotten', async () => {
    const [regular, absent] = [await server.guest('Regular'), await server.guest('Absent')];
    for (let visit = 0; visit < 3; visit++) {
      server.clock.time += 60 * DAY_MS;
      const response = await fetch(`${server.url}/api/me`, {
        headers: { authorization: `Bearer ${regular.session.token}` },
      });
      regular.session.token = response.headers.get('chambers-token');
      await server.running.sweeper.sweep();
    }
    expect([await statusOf(regular), await statusOf(absent)]).toEqual([200, 401]);
    expect(await database.query('select name from players')).toEqual([{ name: 'Regular' }]);
  });

  test('a log-in past the limit ends the one that was renewed longest ago', async () => {
    const [mina, joon] = [await account('Mina'), await server.guest('Joon')];
    const later = server.clock.date() + 100 * DAY_MS;
    const rows = Array.from(
      { length: SIZES.loginsPerAccount - 2 },
      (_, at) => `('${at}', '${mina.id}', ${later})`,
    );
    await database.query(`insert into logins (id, player_id, expires_at) values ${rows}`);
    await server.advance(1000);
    const second = await secondDevice('Mina');
    expect(await statusOf(mina)).toBe(200);
    await server.advance(1000);
    const third = await secondDevice('Mina');
    expect(await Promise.all([mina, second, third, joon].map(statusOf))).toEqual([
      401, 200, 200, 200,
    ]);
  });

  test('a device token is no log-in', async () => {
    const mina = await account('Mina');
    expect((await server.api('/api/me', { token: mina.session.device })).status).toBe(401);
  });

  test('guessing is throttled for that name, but locks out neither the class nor a known device', async () => {
    const [mina, joon] = [await account('Mina'), await account('Joon')];
    const guesses = await Promise.all(
      Array.from({ length: 30 }, () => logIn('Mina', 'a guess', { device: joon.session.device })),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    expect((await logIn('Mina', PASSWORD)).body.code).toBe('too_many_guesses');

    const from = (index) => ({ 'x-forwarded-for': `198.51.100.${index}` });
    const spread = await Promise.all(
      Array.from({ length: 120 }, (_, index) => logIn('Mina', 'a guess', {}, from(index))),
    );
    expect(spread.filter(({ status }) => status === 401)).toHaveLength(90);

    expect((await logIn('Mina', PASSWORD, { device: mina.session.device })).status).toBe(200);
    expect([(await logIn('Joon', PASSWORD)).status, await statusOf(mina)]).toEqual([200, 200]);
  });

  test('saved-up device tokens share one cap', async () => {
    await account('Mina');
    const devices = [];
    while (devices.length < 11) devices.push((await logIn('Mina', PASSWORD)).body.device);

    const statuses = [];
    for (const device of devices) {
      const guesses = Array.from({ length: 10 }, () => logIn('Mina', 'a guess', { device }));
      statuses.push(...(await Promise.all(guesses)).map(({ status }) => status));
    }
    expect(statuses).toEqual([...Array(100).fill(401), ...Array(10).fill(429)]);
  });

  test('deleting an account forfeits its match, frees its name and leaves no trace of it', async () => {
    const [mina, joon] = [await account('Mina'), await server.guest('Joon')];
    await server.quickDuel(mina, joon);
    await takeTurns([mina, joon]);
    expect((await mina.api('/api/me', { password: 'not the password' }, 'DELETE')).status).toBe(
      401,
    );
    expect((await mina.api('/api/me', { password: PASSWORD }, 'DELETE')).status).toBe(200);

    expect(await joon.catchUp()).toMatchObject({ ending: 'left', winners: [joon.seat] });
    expect([await statusOf(mina), (await logIn('Mina', PASSWORD)).status]).toEqual([401, 401]);
    expect((await joon.api(`/api/players/${joon.id}/matches`)).body.matches).toMatchObject([
      { opponents: [{ id: '', name: '' }], ratings: { after: 1662 } },
    ]);
    expect(
      verifyRecord((await server.api(`/api/matches/${joon.state.matchId}`)).body).result.ending,
    ).toBe('left');
    for (const table of [
      'players',
      'accounts',
      'logins',
      'ratings',
      'outcomes',
      'matches',
      'tables',
      'seats',
    ]) {
      expect(JSON.stringify(await database.query(`select * from ${table}`))).not.toMatch(
        new RegExp(`"Mina|${mina.id}`),
      );
    }
    await account('Mina');
  });
});
