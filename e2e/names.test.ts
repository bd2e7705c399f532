import { expect, test } from './testing/fixtures.ts';

test('names in any script are kept as text, in NFC, without reordering the page', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const { page } = mina;
  await mina.host(server.lanUrl, 'Open a public table');

  for (const [typed, shown] of [
    ['abcdefghijklmno😀', 'abcdefghijklmno😀'],
    ['Jo\ud83don', 'Joon'],
    ['\u202eJoon', 'Joon'],
    ['하늘'.normalize('NFD'), '하늘'],
    ['<img src=x>', '<img src=x>'],
  ]) {
    const guest = await (await server.guest(typed)).join(mina.code);
    await expect
      .poll(() => page.locator('.lineup strong').allTextContents())
      .toEqual(['Mina', shown]);
    expect(guest.state.players[1]).toMatchObject({ name: shown, connected: true, hp: 5 });
    await expect(page.locator('main img')).toHaveCount(0);
    await guest.room.leave();
  }

  // Left to itself, a number after an Arabic name is drawn in front of it.
  const arabic = await (await server.guest('محمد')).join(mina.code);
  await arabic.ask('chat', { text: '3 hearts' });
  const line = mina.log.locator('.said');
  const [name, words] = [
    await line.locator('strong').boundingBox(),
    await line.locator('bdi').boundingBox(),
  ];
  await expect(line).toContainText('محمد');
  expect(name.x + name.width).toBeLessThanOrEqual(words.x);
});

test('a blank name is refused with a reason', async ({ server, person }) => {
  const mina = await person('Mina');
  const { code } = await (await server.guest('Noor')).open();
  for (const blank of ['\u200b', '\u3164', '\u202e', ' ']) {
    await mina.page.goto(`${server.lanUrl}/t/${code}`);
    await mina.giveName(blank);
    await expect(mina.page.getByRole('alert')).toHaveText(
      'A name needs at least one visible character.',
    );
  }
  expect((await server.api('/api/guests', { body: { name: '\ud83d' } })).body.code).toBe(
    'blank_name',
  );
});

test('a code joins in lower case, with spaces, or as the whole link', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const { code } = await (await server.guest('Joon')).open({ visibility: 'private' });
  expect(code).not.toMatch(/[01ILO]/);
  await mina.follow(`${server.lanUrl}/t/${code.toLowerCase()}`);

  for (const typed of [
    code.toLowerCase(),
    ` ${[...code].join(' ')} `,
    `${server.lanUrl}/t/${code}?from=chat`,
  ]) {
    await mina.button('Leave').click();
    await mina.page.getByLabel('Table code').fill(typed);
    await mina.button('Join').click();
    await expect(mina.page.locator('.lineup')).toHaveText(/Joon.*Mina/);
  }
});
