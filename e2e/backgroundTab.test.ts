import { expect, test } from './testing/fixtures.ts';

const HEARING = { hasSound: true };

/** Counts the sounds, and lets a test hide the page, which then gets no animation frames. */
function instrument() {
  window.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.sounds += 1;
    return start.apply(this, args);
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => (document.hidden ? 0 : request(draw));
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

const setHidden = ({ page }, value) => page.evaluate((hidden) => window.setHidden(hidden), value);

/** The sounds since the last call. It also moves the clock past the last chime. */
async function soundsOf({ page }) {
  await page.clock.fastForward(1000);
  return page.evaluate(() => [window.sounds, Object.assign(window, { sounds: 0 })][0]);
}

test('a hidden tab is called to its match and its turn, unless it only watches', async ({
  server,
  person,
}) => {
  const [mina, ada] = [await person('Mina', HEARING), await person('Ada', HEARING)];
  const { page } = mina;
  for (const one of [mina, ada]) {
    await one.page.clock.install();
    await one.page.addInitScript(instrument);
  }
  await page.goto(server.lanUrl);
  await mina.link('Find an opponent').click();
  await expect.poll(() => server.inLine).toBe(1);
  await setHidden(mina, true);

  const joon = await server.guest('Joon');
  const { code } = (await joon.seek()).body;
  await expect(page).toHaveTitle('🔔 Match found · Chambers');
  await expect(page.locator('.gathering')).toContainText('✓ ready');
  expect(await soundsOf(mina)).toBe(1);

  await ada.follow(`${server.lanUrl}/t/${code}?watch`);
  await setHidden(ada, true);
  await joon.join(code);
  await joon.ask('ready');
  await expect(page).toHaveTitle(/🔔 Your (match has started|turn)/);
  expect(await soundsOf(mina)).toBe(1);

  const seat = server.stateOf(code).players.findIndex(({ id }) => id !== joon.id);
  async function passTurnTo(next) {
    const { activeSeat, turn } = server.stateOf(code);
    if (activeSeat !== next)
      await server.play(code, activeSeat, { type: 'fire', turn, target: 'enemy' });
    await expect(mina.myTurn).toHaveCount(Number(next === seat));
  }
  await passTurnTo(1 - seat);
  await passTurnTo(seat);
  await expect(page).toHaveTitle('🔔 Your turn · Chambers');
  expect(await soundsOf(mina)).toBe(1);

  await setHidden(mina, false);
  await expect(page).toHaveTitle('Your turn · Chambers');
  await mina.button('Sound is on').click();
  await setHidden(mina, true);
  await passTurnTo(1 - seat);
  await expect(page).toHaveTitle('Chambers');
  await passTurnTo(seat);
  await expect(page).toHaveTitle('🔔 Your turn · Chambers');
  expect(await soundsOf(mina)).toBe(0);

  await expect(ada.log).toContainText('fired at');
  expect([await ada.page.title(), await soundsOf(ada)]).toEqual(['Chambers', 0]);
});
