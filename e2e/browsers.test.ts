import { startSolo } from './testing/duel.ts';
import { expect, test } from './testing/fixtures.ts';

/** Runs in a page. Like Chrome's translation, it swaps text nodes for <font>s, now and as they appear. */
function translateToCapitals() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest('font, noscript')) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
      parent.insertBefore(font, text);
      parent.removeChild(text);
    }
  }
  translate();
  setInterval(translate, 50);
}

test('a translated table stays current, and keeps its names and its code', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const joon = await startSolo(server, mina, 'LB');
  const counts = () => `${joon.state.liveLeft} LIVE · ${joon.state.blankLeft} BLANK`;
  const clock = mina.page.locator('.is-near .seat-name small');
  await joon.catchUp();
  await mina.page.evaluate(translateToCapitals);
  await expect(mina.page.locator('.counts')).toHaveText(counts());
  await expect(mina.page.locator('.turn-status')).toHaveText('YOUR TURN');
  await expect(clock).toHaveText(/^YOU · \d+ S$/);

  await mina.make({ type: 'fire' });
  await expect(mina.page.locator('.turn-status')).toHaveText('Joon’S TURN');
  await expect(mina.page.locator('.counts')).toHaveText(counts());
  await expect(clock).toHaveText('YOU');
  await expect(mina.log).toContainText('Mina FIRED AT THEMSELF');
  await expect(mina.page.locator('.table-title [translate="no"]')).toHaveText(mina.code);

  await joon.ask('aim', { target: 'enemy' });
  await joon.ask('fire', { turn: 2 });
  await expect(mina.page.locator('.turn-status')).toHaveText('YOUR TURN');
  await joon.ask('surrender');
  await expect(mina.result).toContainText('Joon SURRENDERED.');
});

test('a browser that is too old is told which ones work', async ({ server, person }) => {
  const { page } = await person('Mina');
  await page.addInitScript(() => delete Intl.Segmenter);
  await page.goto(`${server.lanUrl}/t/AAAAAA`);
  await expect(page.getByRole('main')).toContainText(/too old.*Firefox 125/s);
});
