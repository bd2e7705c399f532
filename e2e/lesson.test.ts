import { CHARACTERS, characterPlayer } from '../common/house.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';

test('a newcomer is pointed through a lesson, which survives a refresh and ends at a table', async ({
  server,
  person,
}) => {
  const mina = await person('Mina', { ...PHONE, viewport: { width: 360, height: 640 } });
  const { page } = mina;
  const pointed = page.locator('[data-pointed]');
  await page.goto(server.lanUrl);
  await mina.link(/Learn Roulette/).tap();

  await expect(pointed).toHaveText(/Opponent/);
  await expect(page.getByRole('status').getByText('Use this button: Opponent')).toBeAttached();
  for (const part of ['.lesson-prompt', '.is-near .seat-text', '.fire'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await mina.button('Fire').tap();
  await expect(page.locator('.refusal')).toContainText('probably live');
  await pointed.tap();
  await expect(pointed).toHaveText(/Fire/);
  await pointed.tap();
  await expect(mina.log).toContainText('live, −1 (4 left)');
  await mina.button('Next').tap();

  await page.reload();
  await expect(page.getByRole('img', { name: 'Stage 2 of 6' })).toBeVisible();
  await expect(pointed).toHaveText(/Myself/);
  await mina.button('Skip').tap();
  await mina.link('Back to the lobby').tap();
  await expect(page.locator('.lobby')).toBeVisible();
  await expect(page.locator('.lesson-offer')).toHaveCount(0);

  await page.goBack();
  await mina.button('Play a real match').tap();
  await mina.giveName();
  await expect(page.locator('.waiting-room .lesson-link')).toHaveAttribute(
    'href',
    '/learn/roulette',
  );
  expect(server.stateOf(mina.code).players[1].id).toBe(characterPlayer(1, CHARACTERS[0]).id);
  await mina.ready();
  await expect(page.locator('.overlay')).toHaveCount(0);
  await mina.button('Menu').tap();
  await mina.button('Rules').tap();
  await expect(page.locator('dialog .rules-card')).toBeVisible();
  await expect(page.locator('.lesson-link')).toHaveCount(0);
});
