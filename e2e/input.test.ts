import { startSolo } from './testing/duel.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';

test('Korean typed through an input method, and one Enter, is one whole message', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const joon = await startSolo(server, mina);
  const ime = await mina.page.context().newCDPSession(mina.page);
  const compose = (text) =>
    ime.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });

  await mina.page.keyboard.press('Enter');
  for (const syllable of '안녕하세') {
    await compose(syllable);
    await ime.send('Input.insertText', { text: syllable });
  }
  await compose('요');
  // One press arrives twice: first to the input method, which commits, and then to the page.
  await ime.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await ime.send('Input.insertText', { text: '요' });
  await mina.page.keyboard.press('Enter');

  await expect(mina.log).toContainText('안녕하세요');
  await joon.catchUp();
  expect(joon.received('chat').map(({ text }) => text)).toEqual(['안녕하세요']);
  await expect(mina.chatBox).toHaveValue('');
});

test('typing in chat makes no move, and markup stays text', async ({ server, person }) => {
  const mina = await person('<img src=x>');
  const { keyboard } = mina.page;
  const joon = await startSolo(server, mina, '', ['bomb', 'search']);
  await keyboard.press('Enter');
  await keyboard.type('1 2 3 <b>go</b>');
  for (const key of ['ArrowUp', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await expect(mina.log).toContainText('<img src=x> 1 2 3 <b>go</b>');
  expect((await joon.catchUp()).step).toBe(1);

  await keyboard.press('Escape');
  await keyboard.press('1');
  await expect(mina.log).toContainText('armed a Bomb');
});

test('Space fires once for each press: held, on the Fire button, or after a click', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const { page } = mina;
  const joon = await startSolo(server, mina, 'BBBBB');

  async function expectShots(count) {
    await expect(mina.log.getByText('fired at')).toHaveCount(count);
    await expect(mina.myTurn).toBeAttached();
  }
  async function expectNoMore(count) {
    await page.locator('#chat-input').fill(`after ${count}`);
    await page.keyboard.press('Enter');
    await expect(mina.log).toContainText(`after ${count}`);
    await page.keyboard.press('Escape');
    expect((await joon.catchUp()).turn).toBe(count + 1);
  }

  await page.keyboard.down('Space');
  await expectShots(1);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expectNoMore(1);

  await page.locator('.fire').press('Space');
  await expectShots(2);
  await expectNoMore(2);

  await mina.button('Sound is on').click();
  await page.keyboard.press('Space');
  await expectShots(3);
  await expect(mina.button('Sound is off')).toBeVisible();

  await mina.button('Rules').press('Space');
  await expect(page.getByRole('dialog')).toContainText('Take turns');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Escape');
  await expectNoMore(3);
  expect(joon.state.players[0].aim).toBe('self');
});

test('a refusal says why, and every control on a small phone is 44 px or more', async ({
  server,
  person,
}) => {
  const mina = await person('Mina', { ...PHONE, viewport: { width: 360, height: 640 } });
  await startSolo(server, mina, 'L', ['heal']);
  const sizes = await mina.page
    .locator('button:visible, a:visible')
    .evaluateAll((controls) =>
      controls.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)),
    );
  expect(sizes.length).toBeGreaterThan(10);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);

  await mina.make({ type: 'useItem', slot: 0 });
  await expect(mina.page.locator('.refusal')).toHaveText('Your hearts are already full.');
  await mina.make({ type: 'fire' });
  await expect(mina.page.getByText('Joon’s turn')).toBeVisible();
  await mina.page.locator('.fire').tap({ force: true });
  await expect(mina.page.locator('.refusal')).toHaveText('It is not your turn.');
});

test('an aim that is chosen during an animation counts for the next shot', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  await startSolo(server, mina, 'BL');
  await mina.make({ type: 'fire' });
  await mina.make({ type: 'aim', target: 'enemy' });
  await expect(mina.button(/Opponent/)).toHaveAttribute('aria-pressed', 'true');
  await expect(mina.log).toContainText('Mina fired at themself: blank');
  await expect(mina.myTurn).toBeAttached();
  await expect(mina.page).toHaveTitle('Your turn · Chambers');
  await mina.make({ type: 'fire' });
  await expect(mina.log).toContainText('Mina fired at Joon: live');
});
