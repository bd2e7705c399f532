import { QUEUE } from '../common/limits.ts';
import { fightOut, giveCharacter, signInAsWarrior, startArenaDuel } from './testing/arena.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { callAs, signInWithCharacter } from './testing/tour.ts';

async function create(person, job, nation) {
  for (const name of [job, nation]) await person.page.getByRole('radio', { name }).check();
  await person.press(person.button('Create this character'));
  await person.press(person.button('Create'));
}

test('two characters duel; the winner levels up, learns a skill, buys a bow and uses both', async ({
  server,
  person,
}) => {
  const [mina, joon] = [await person('Mina'), await person('Joon', PHONE)];
  await mina.page.goto(`${server.lanUrl}/?game=arena`);
  await mina.press(mina.link('My character'));
  await mina.giveName();
  await create(mina, 'Archer', 'Ember');
  await expect(mina.page.locator('[data-item="bow1"]')).toContainText('30 gold short');
  await expect(mina.page.locator('[data-item="sword1"]')).toContainText('Warrior only');
  await mina.press(mina.link('Find an opponent'));
  // The queue sends a player without a character to make one, and takes them back.
  await joon.page.goto(`${server.lanUrl}/play/arena`);
  await create(joon, 'Cleric', 'Highland');
  for (const one of [mina, joon]) await one.arrived();

  const state = () => server.stateOf(mina.code);
  async function use(person, skill) {
    await expect(person.myTurn).toBeAttached();
    const { step } = state();
    await person.button(new RegExp(`^${skill}`)).click();
    await expect.poll(() => state().step, { intervals: [20] }).toBeGreaterThan(step);
  }
  await use(mina, 'Poison Arrow');
  await expect(mina.page.locator('.is-far .statuses')).toContainText('poison');
  // However the blows vary, this wins on her seventh turn at the latest.
  for (const skill of ['Aimed Shot', 'Aimed Shot', 'Attack', 'Attack', 'Attack', 'Attack']) {
    if (state().phase === 'playing') await use(joon, 'Attack');
    if (state().phase === 'playing') await use(mina, skill);
  }
  await expect(joon.result).toContainText('Experience +20');
  await expect(mina.result).toContainText('Experience +100');
  await expect(mina.result).toContainText('Level 2!');
  await expect(mina.result).toContainText('Damage roll verified');
  await mina.press(mina.button(/^Double Shot/));
  await mina.press(mina.button('Learn'));
  await expect(mina.result).toContainText('You have learnt Double Shot.');

  await mina.press(mina.link('Character and shop'));
  const offer = mina.page.locator('.shop [data-item="bow1"]');
  await expect(offer).toContainText(/Against what you wear:ATK \+3/);
  await offer.getByRole('button', { name: /^Buy/ }).click();
  await mina.page.locator('.inventory').getByRole('button', { name: 'Equip' }).click();
  await expect(mina.page.getByRole('row', { name: /^ATK/ })).toContainText('+3');
  await expect(mina.page.locator('.purse-line')).toHaveText('Gold 20 1 won · 0 lost');
  await mina.press(mina.link('Back to the table'));

  for (const one of [mina, joon]) await one.press(one.button('Rematch'));
  await use(mina, 'Double Shot');
  await expect(joon.log).toContainText('Mina used Double Shot.');
  expect(JSON.parse(state().setup).fighters).toContainEqual(
    expect.objectContaining({ level: 2, weapon: 'bow1' }),
  );
  expect([...mina.refusedRequests, ...joon.refusedRequests]).toEqual([]);
});

test('creating a character leads on to the duel that was asked for', async ({ server, person }) => {
  const mina = await person('Mina', PHONE);
  await mina.page.goto(`${server.lanUrl}/?game=arena`);
  await mina.press(mina.button('Play the house'));
  await mina.giveName();
  await expect(mina.page.getByText('Create a character to continue')).toBeVisible();
  await create(mina, 'Warrior', 'Tide');
  await mina.arrived();
  expect(server.stateOf(mina.code).players.map(({ bot }) => bot)).toEqual([false, true]);
  expect(mina.refusedRequests).toEqual([]);
});

test('a search looks for the character once, however long it lasts', async ({ server, person }) => {
  const mina = await person('Mina');
  await signInWithCharacter(server, mina);
  const asked = [];
  mina.page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const timesAsked = (path) => asked.filter((one) => one === path).length;

  await mina.page.goto(`${server.lanUrl}/play/arena`);
  await expect.poll(() => server.inLine).toBe(1);
  await server.advance(QUEUE.holdMs);
  await expect.poll(() => timesAsked('/api/queue')).toBe(2);
  expect(timesAsked('/api/holdings/arena')).toBe(1);
});

test('no control of the result moves, and a skill is learnt only once confirmed', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const { page } = mina;
  await signInAsWarrior(server, mina, { xp: 90, weapon: 'sword3' });
  await startArenaDuel(server, mina);
  await page.evaluate(() => {
    window.layouts = new Set();
    const controls = () => [...document.querySelectorAll('.result :is(a, button):not(dialog *)')];
    // By their offsets, which the card's own entrance does not change.
    const note = () =>
      window.layouts.add(
        controls()
          .map((one) => one.offsetTop)
          .join(),
      );
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  await fightOut(server, mina.code);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(mina.result).toContainText('Experience +50');
  await expect(mina.result).toContainText('verified');

  const skills = async () =>
    (await callAs(mina, server, 'holdings/arena')).holdings.character.skills;
  await page.locator('.skill-choice button').first().dblclick();
  await mina.button('Cancel').click();
  expect(await skills()).toHaveLength(2);
  await page.locator('.skill-choice button').first().click();
  await mina.button('Learn').dblclick();
  await expect(mina.result).toContainText('You have learnt');
  expect(await skills()).toHaveLength(3);
  expect(await page.evaluate(() => [...window.layouts].filter(Boolean))).toHaveLength(1);
});

test('at the top level on a narrow phone: gear, the lobby, a silent link and the prize', async ({
  server,
  relayed,
  person,
}) => {
  const mina = await person('Mina', { viewport: { width: 360, height: 640 } });
  const { page } = mina;
  const novice = await server.guest('Novice');
  const veteran = await server.guest('Veteran');
  for (const [player, level] of [
    [novice, 12],
    [veteran, 13],
  ]) {
    await giveCharacter(server, player.id, { level });
    await player.open({ game: 'arena', visibility: 'public' });
  }
  await signInAsWarrior(relayed, mina, { level: 15, items: ['sword1'] });

  const asked = [];
  page.on(
    'request',
    (request) => request.method() === 'POST' && asked.push(request.url().split('/').at(-1)),
  );
  const wear = page.locator('.inventory [data-item="sword1"] button').first();
  await wear.dblclick({ delay: 60 });
  await expect(wear).toHaveText('Unequip');
  await wear.focus();
  await page.keyboard.down('Enter');
  await expect(wear).toHaveText('Equip');
  // The key is held, and repeats.
  await page.keyboard.press('Enter');
  await callAs(mina, server, 'holdings/arena/setLoadout', {
    requestId: 'other window',
    loadout: [],
  });
  await page.locator('.loadout button').first().click();
  await expect(page.locator('.loadout')).toContainText('changed in another window');
  await expect(page.locator('.loadout h2')).toContainText('0 of 4');
  expect(asked).toEqual(['equip', 'unequip', 'setLoadout']);

  await page.goto(`${relayed.lanUrl}?game=arena`);
  const row = (name) => page.locator('.table-list li', { hasText: name });
  await expect(row('Novice')).toContainText('too far from your level');
  await expect(row('Novice').getByRole('link')).toHaveText('Watch');
  await expect(row('Veteran').getByRole('link')).toHaveText('Join');

  const joon = await startArenaDuel(relayed, mina);
  await expect(mina.myTurn).toBeAttached();
  relayed.relay.leaveHalfOpen();
  await mina.button(/^Attack/).click();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(mina.myTurn).not.toBeAttached();
  await expect(mina.myTurn).toBeAttached();
  expect(server.stateOf(mina.code).step).toBe(1);

  await server.drop(joon);
  const [away, bar] = [
    await page.locator('.seat-away').boundingBox(),
    await page.locator('.is-far .meter').last().boundingBox(),
  ];
  expect(away.y).toBeGreaterThan(bar.y + bar.height);
  await fightOut(server, mina.code);
  await expect(mina.result).toContainText('Level 15 is the top');
  await expect(mina.result).toContainText('Experience +0 Gold +95', { useInnerText: true });
});
