import { startSolo } from './testing/duel.ts';
import { expect, test } from './testing/fixtures.ts';

/** The kind of canvas, and how many of the viewer's hearts are painted red on it. */
function painting({ page }) {
  return page.evaluate(() => {
    const canvas = document.querySelector('.felt canvas');
    if (!canvas) return null;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const [origin, row] = [canvas, document.querySelector('.is-near .hearts')].map((box) =>
      box.getBoundingClientRect(),
    );
    const isRed = (heart) =>
      copy.getImageData(
        row.x - origin.x + ((heart + 0.5) * row.width) / 5,
        row.y - origin.y + row.height / 2,
        1,
        1,
      ).data[0] > 200;
    return {
      kind: canvas.getContext('2d') ? '2d' : 'webgl',
      hearts: [0, 1, 2, 3, 4].filter(isRed).length,
    };
  });
}

test('a match goes on after WebGL loses its context', async ({ server, person }) => {
  const mina = await person('Mina', { webGl: 'hardware' });
  await startSolo(server, mina, 'L');
  await expect.poll(() => painting(mina)).toEqual({ kind: 'webgl', hearts: 5 });

  await mina.page.locator('.felt canvas').evaluate((canvas) => {
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  });
  await expect.poll(() => painting(mina)).toEqual({ kind: '2d', hearts: 5 });
  await mina.make({ type: 'fire' });
  await expect.poll(() => painting(mina)).toEqual({ kind: '2d', hearts: 4 });
});

test('a match is played without WebGL', async ({ server, person }) => {
  const mina = await person('Mina', { webGl: 'none' });
  await startSolo(server, mina, 'L');
  await mina.make({ type: 'fire' });
  await expect.poll(() => painting(mina)).toEqual({ kind: '2d', hearts: 4 });
});

test('a 2D canvas is chosen over emulated WebGL', async ({ server, person }) => {
  const mina = await person('Mina', { webGl: 'emulated' });
  await startSolo(server, mina, 'L');
  await expect.poll(() => painting(mina)).toEqual({ kind: '2d', hearts: 5 });
});
