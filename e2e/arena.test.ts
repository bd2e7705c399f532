import { QUEUE } from '../common/limits.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { signInWithCharacter } from './testing/tour.ts';

async function create(person, job, nation) {
  for (const name of [job, nation]) await person.page.getByRole('radio', { name }).check();
  await person.press(person.button('Create this character'));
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
