import { expect, PHONE, test } from './testing/fixtures.ts';

test('public tables come and go live, and a private one is reached by its code', async ({
  server,
  person,
}) => {
  const [mina, joon] = [await person('Mina'), await person('Joon', PHONE)];
  const list = joon.page.locator('.table-list');
  const listed = () => server.advance(1000).then(() => list.innerText());
  await joon.page.goto(server.lanUrl);
  await expect(list).toContainText('Nobody is waiting yet');

  const secret = await (await server.guest('Noor')).open({ visibility: 'private' });
  await mina.host(server.lanUrl, 'Open a public table');
  await expect.poll(listed).toMatch(/Mina.*waiting/s);
  await list.getByRole('link', { name: 'Join' }).tap();
  await joon.giveName();
  await expect(mina.page.locator('.lineup')).toContainText('Joon');
  // A page that has not seen the table yet keeps its seat, in case a match is running.
  await expect(joon.page.locator('.lineup')).toContainText('Mina');

  await joon.page.goBack();
  await expect(mina.page.locator('.lineup')).toContainText('Free seat');
  await mina.page.getByRole('link', { name: 'Chambers' }).click();
  await mina.page.getByRole('link', { name: 'Back to the table' }).click();
  await expect.poll(listed).toMatch(/Mina.*waiting/s);
  await mina.button('Leave').click();
  await expect.poll(listed).toMatch(/3 players online.*Nobody is waiting yet/s);

  await joon.page.getByLabel('Table code').fill(secret.code);
  await joon.button('Join').tap();
  await expect(joon.page.locator('.lineup')).toContainText('Noor');
});

test('the invite can be copied without the clipboard API', async ({ server, person }) => {
  const mina = await person('Mina');
  await mina.host(server.lanUrl);
  await mina.button('Copy link').click();
  await expect(mina.button('Copied')).toBeVisible();
  await mina.chatBox.press('ControlOrMeta+v');
  await expect(mina.chatBox).toHaveValue(`${server.lanUrl}/t/${mina.code}`);
});

test("the language follows the browser's, can be switched, and is remembered", async ({
  server,
  person,
}) => {
  const { page } = await person('하늘', { locale: 'ko-KR' });
  await page.goto(server.lanUrl);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('룰렛');

  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Roulette');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a blank name, a wrong code and a wrong address each say what is wrong', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  await mina.page.goto(`${server.lanUrl}/t/AAAAAA`);
  await mina.giveName('\u200b');
  await expect(mina.page.getByRole('alert')).toHaveText(
    'A name needs at least one visible character.',
  );
  await mina.giveName();
  await expect(mina.page.getByRole('heading')).toHaveText('There is no such table');

  await mina.page.goto(`${server.lanUrl}/some/other/page`);
  await mina.page.getByRole('link', { name: 'Back to the lobby' }).click();
  await mina.page.getByLabel('Table code').fill('K7Q');
  await mina.button('Join').click();
  await expect(mina.page.locator('.code-form')).toContainText('A code is six letters and digits');
});
