import { expect, test } from './testing/fixtures.ts';
import { GAMES, goWithin, signInWithCharacter, sitAgainstHouse } from './testing/tour.ts';
import { rendererOf } from './testing/webGl.ts';

test('the lobby loads at most 150 kB of compressed script, and calls no other host', async ({
  server,
  person,
}) => {
  const { page } = await person('Mina');
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await page.goto(server.lanUrl);
  await expect(page.locator('.table-list .empty')).toBeVisible();

  const scripts = requests.filter((request) => request.resourceType() === 'script');
  const sizes = await Promise.all(scripts.map((script) => script.sizes()));
  const bytes = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(
    new Set([server.lanUrl]),
  );
});

test('moving between games again and again leaks no canvas, socket or listener', async ({
  server,
  person,
}) => {
  const mina = await person('Mina', { webGl: 'hardware' });
  const { page } = mina;
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  const browser = await page.context().newCDPSession(page);
  await signInWithCharacter(server, mina);

  async function tour() {
    for (const game of GAMES) {
      await sitAgainstHouse(server, mina, game);
      await expect.poll(() => rendererOf(mina)).toBe('webgl');
      await mina.button('Leave').click();
      await expect(page.locator('.hero')).toBeVisible();
    }
    await goWithin(mina, '/nowhere');
    await expect(page.locator('.notice')).toBeVisible();
  }

  /** What a full collection leaves, on the page or off it. */
  async function remains() {
    await browser.send('HeapProfiler.collectGarbage');
    const { result } = await browser.send('Runtime.evaluate', {
      expression: 'HTMLCanvasElement.prototype',
    });
    const { objects } = await browser.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup: 'count',
    });
    await browser.send('Runtime.releaseObjectGroup', { objectGroup: 'count' });
    const { jsEventListeners } = await browser.send('Memory.getDOMCounters');
    return {
      canvases: Number(objects.description.match(/\d+/)[0]),
      listeners: jsEventListeners,
      sockets: sockets.filter((socket) => !socket.isClosed()).length,
    };
  }

  // The first visits load code, which keeps a few things for good.
  await tour();
  await expect.poll(async () => (await remains()).sockets).toBe(0);
  const before = await remains();
  for (let round = 0; round < 2; round++) await tour();
  const growth = async () =>
    Object.entries(await remains()).filter(([name, count]) => count > before[name]);
  await expect.poll(growth, { message: JSON.stringify(before), timeout: 10_000 }).toEqual([]);
  expect(sockets).toHaveLength(3 * GAMES.length);
  expect(mina.refusedRequests).toEqual([]);
});
