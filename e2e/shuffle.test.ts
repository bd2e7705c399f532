import { recordOf } from '../common/record/record.ts';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { startSolo } from './testing/duel.ts';
import { expect, test } from './testing/fixtures.ts';

test('the result verifies the match, and its download passes `chambers verify`', async ({
  server,
  person,
}) => {
  const [mina, late] = [await person('Mina'), await person('Ada')];
  const joon = await startSolo(server, mina, 'B', ['search']);
  await mina.make({ type: 'useItem', slot: 0 });
  await mina.make({ type: 'fire' });
  await expect(mina.log).toContainText('blank');
  await mina.button('Rules').click();
  const shownHash = await mina.page.locator('.seed-hash code').innerText();
  await mina.page.keyboard.press('Escape');
  await joon.ask('surrender');

  await mina.button('Shuffle verified').click();
  await expect(mina.page.locator('.findings [data-shown="true"]')).toHaveCount(4);
  await expect(mina.page.getByRole('dialog')).toContainText('saw 4 of the 4 steps');
  const downloading = mina.page.waitForEvent('download');
  await mina.page.getByRole('link', { name: 'Download the record' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe(`chambers-${joon.state.matchId}.json`);
  expect(await ServerProcess.run(['verify', await download.path()])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(shownHash),
  });

  await late.follow(mina.page.url());
  await late.button('Shuffle partly verified').click();
  await expect(late.page.getByRole('dialog')).toContainText('no earlier hash to compare');
});

test('a forged record that agrees with itself is caught by what the browser saw', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const joon = await startSolo(server, mina);
  await joon.ask('surrender');
  await expect(mina.button('Shuffle verified')).toBeVisible();

  const route = `/api/matches/${joon.state.matchId}`;
  const { steps, result, endedAt, ...start } = (await server.api(route)).body;
  const surrender = steps[1].move;
  const forge = (changes, move = surrender, winners = result.winners) =>
    recordOf({ ...start, ...changes }, [move], { result: { ...result, winners }, endedAt });

  for (const [json, why] of [
    [forge({ seed: 'ff'.repeat(32) }), 'not the one that the server promised'],
    [forge({ nonces: ['', ''] }), 'random number was left out'],
    [forge({}, { ...surrender, seat: 0 }, [1]), 'Step 2 of the record is not what you were shown'],
  ]) {
    await mina.page.route(`**${route}`, (request) => request.fulfill({ json }));
    await mina.page.reload();
    await mina.button('The shuffle failed its check').click();
    await expect(mina.page.getByRole('dialog')).toContainText(why);
  }
});
