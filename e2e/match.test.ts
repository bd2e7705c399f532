import { shortSeed } from '../server/testing/seeds.ts';
import { makeSensibleMove, playToTheEnd, startDuel } from './testing/duel.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { FIXED_NONCE } from './testing/Person.ts';
import { rendererOf } from './testing/webGl.ts';

test('keyboard and touch play a match and a rematch, on plain HTTP', async ({ server, person }) => {
  const mina = await person('Mina', { reducedMotion: 'no-preference', webGl: 'hardware' });
  const sky = await person('하늘', { ...PHONE, locale: 'ko-KR' });
  const nonces = [FIXED_NONCE, FIXED_NONCE];
  server.seeds.push(shortSeed(nonces));
  await startDuel(server, mina, sky);
  for (const { page } of [mina, sky])
    expect(await page.evaluate(() => isSecureContext)).toBe(false);

  const first = await playToTheEnd(server, [mina, sky]);
  const minaWon = first.winners[0] === 0;
  expect(first.ending).toBe('knockout');
  await expect(mina.result).toContainText(minaWon ? 'You win' : 'You lose');
  await expect(sky.result).toContainText(minaWon ? '패배' : '승리');
  const [minaHp, skyHp] = first.players.map(({ hp }) => hp);
  expect(await mina.hearts()).toEqual([`${skyHp} of 5 hearts`, `${minaHp} of 5 hearts`]);
  expect(await rendererOf(mina)).toBe('webgl');

  await mina.page.emulateMedia({ reducedMotion: 'reduce' });
  await sky.ready();
  await expect(mina.result).toContainText('wants a rematch');
  await mina.ready();
  await expect(mina.result).toBeHidden();
  const stateNow = () => server.stateOf(mina.code);
  expect(stateNow().seedHash).toBe(first.nextSeedHash);
  while (stateNow().turn < 3) await makeSensibleMove([mina, sky][stateNow().activeSeat], stateNow);
  await server.play(mina.code, 1, { type: 'forfeit', cause: 'surrender' });
  await expect(mina.result).toContainText('You win');
  await expect(sky.result).toContainText('패배');
});

test('a newcomer plays the house to the end', async ({ server, person }) => {
  const mina = await person('Mina');
  const stateNow = () => server.stateOf(mina.code);
  await mina.host(server.lanUrl, 'Play the house');
  await expect(mina.page.locator('.waiting-room')).toContainText(
    'a blank at yourself keeps the turn',
  );
  await mina.ready();
  await expect.poll(() => stateNow().phase).toBe('playing');
  while (stateNow().phase === 'playing') {
    await (stateNow().activeSeat === 0 ? makeSensibleMove(mina, stateNow) : server.advance(500));
  }
  await expect(mina.result).toContainText('has no hearts left');
  await expect(mina.log).toContainText('The House fired at');
});

test('a spectator follows, and a surrender and a leave each end a match', async ({
  server,
  person,
}) => {
  const [mina, joon, ada] = [
    await person('Mina'),
    await person('Joon', PHONE),
    await person('Ada'),
  ];
  await startDuel(server, mina, joon, 'L', ['search']);
  await ada.follow(mina.page.url());
  await expect(ada.page.getByText('You are watching.', { exact: true })).toBeVisible();
  await expect(mina.page.getByText('1 watching')).toBeVisible();

  await mina.make({ type: 'useItem', slot: 0 });
  await expect(mina.page.locator('.notes')).toContainText('Next is live');
  for (const other of [joon, ada])
    await expect(other.page.locator('.notes')).toHaveText('Next round searched');

  await joon.button('Menu').tap();
  await joon.button('Surrender').tap();
  await joon.page
    .getByRole('dialog', { name: 'Give up' })
    .getByRole('button', { name: 'Surrender' })
    .tap();
  await expect(ada.result).toContainText('Mina wins');

  await mina.ready();
  await joon.ready();
  await expect(mina.result).toBeHidden();
  await mina.button('Leave').click();
  await mina.page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(joon.result).toContainText('Mina left the table.');
  await expect(mina.button('Play the house')).toBeVisible();

  await ada.button('Take the free seat').click();
  await expect(joon.result).toContainText('Ada has sat down.');
  await expect(ada.page.locator('.waiting-room')).toContainText('Ada');
});
