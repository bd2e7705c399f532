import { expect, test } from './testing/fixtures.ts';
import { makeAction, solutionOf } from './testing/puzzles.ts';

const verdict = ({ page }) => page.locator('.puzzle-verdict');

test('a visitor’s first answer counts through a lost reply and a second tab, until their own midnight', async ({
  server,
  person,
}) => {
  // The server's day is 1 January 2030.
  const mina = await person('Mina', { timezoneId: 'Pacific/Honolulu' });
  const { page } = mina;
  const { best, chances } = await solutionOf(server, 'roulette', '2029-12-31');
  await page.clock.install({ time: '2030-01-01T09:50:00Z' });
  await page.goto(`${server.lanUrl}/puzzles/roulette`);
  const other = await mina.otherTab();
  await other.page.goto(page.url());
  await expect(page.getByRole('heading')).toHaveText('Today’s puzzle · Dec 31, 2029');

  // Neither the answer nor its repeat gets through at first. Then it does, and only its reply is lost.
  const faults = ['offline', 'offline', 'lost'];
  await page.route('**/puzzles/roulette/2029-12-31', async (route) => {
    const fault = faults.shift();
    const url = route.request().url().replace(server.lanUrl, server.url);
    if (fault === 'lost') await route.fetch({ url });
    await (fault ? route.abort() : route.continue());
  });
  await makeAction(mina, best);
  // The other tab asks for the new player's result, and has to hear that there is none yet.
  await Promise.all([other.page.waitForResponse('**/result'), mina.giveName()]);
  await expect(page.locator('.refusal')).toContainText('cannot be reached');
  await makeAction(mina, best);
  await expect(verdict(mina)).toHaveText('Correct 1-day streak');
  await mina.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
    `Chambers Roulette puzzle, Dec 31, 2029: ✓ solved · 1-day streak ${server.lanUrl}/puzzles/roulette/2029-12-31`,
  );

  await makeAction(
    other,
    Object.keys(chances).find((action) => action !== best),
  );
  await expect(other.page.locator('.puzzle-words')).toContainText(/Correct.*your first answer/);
  await page.reload();
  await expect(verdict(mina)).toHaveText('Correct 1-day streak');

  await page.clock.fastForward('11:00');
  await expect(page.getByRole('heading')).toHaveText('Today’s puzzle · Jan 1, 2030');
  await mina.link('Archive').click();
  await mina.button('Earlier month').click();
  await expect(mina.link('December 31, 2029, solved')).toBeVisible();
});

test('a player solves puzzles in the queue, until their match takes over', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  await mina.page.clock.setSystemTime('2030-01-01T12:00');
  await mina.page.goto(`${server.lanUrl}/play/monorail`);
  await mina.button('Wait with a puzzle').click();
  await makeAction(mina, 'declare');
  await mina.button('Next puzzle').click();
  await expect(mina.page.getByRole('heading')).toHaveText('Endless · level 1 of 10');
  await expect(mina.page.getByRole('timer')).toBeInViewport();
  await mina.page.locator('.declare').click();

  await (await server.guest('Joon')).seek(undefined, 'monorail');
  await expect(mina.page.locator('.gathering')).toContainText('Opponent found');
  await expect(mina.page.getByRole('dialog')).toHaveCount(0);
});
