// A way to the middle and the end of each game, for tests that look at all of them.
import { expect } from '@playwright/test';

export const GAMES = ['roulette', 'standoff', 'flip', 'monorail', 'defense', 'arena'];

/** Calls a route as the page's player. */
export async function callAs({ page }, server, path, body) {
  const token = await page.evaluate(() => {
    const [, session] = Object.entries(localStorage).find(([name]) => name.includes('session'));
    return JSON.parse(session).token;
  });
  return (await server.api(`/api/${path}`, { token, body })).body;
}

export async function signInWithCharacter(server, person) {
  await person.page.goto(`${server.lanUrl}/holdings/arena`);
  await person.giveName();
  await person.page.locator('.creation button').click();
  await person.page.locator('dialog .is-red').click();
  await expect(person.page.locator('.character')).toBeVisible();
}

/** Follows a link within the page, so that nothing is loaded afresh. */
export function goWithin({ page }, path) {
  return page.evaluate((href) => {
    const link = Object.assign(document.createElement('a'), { href });
    document.body.append(link);
    link.click();
    link.remove();
  }, path);
}

export async function sitAgainstHouse(server, person, game) {
  const { code } = await callAs(person, server, 'tables', { game, opponent: 'house' });
  await goWithin(person, `/t/${code}`);
  await person.arrived();
}

export async function startMatch(server, person) {
  if (server.stateOf(person.code).startsInMs === 0)
    await person.page.locator('.card .is-brass').click();
  else await server.advance(5000);
  await expect.poll(() => server.stateOf(person.code).phase).toBe('playing');
  await expect(person.page.locator('.logged').first()).toBeAttached();
  await expect(person.page.locator('.overlay')).toHaveCount(0);
}

export async function giveUp(server, person) {
  const surrendered = server.play(person.code, 0, { type: 'forfeit', cause: 'surrender' });
  await server.advance(10_000);
  await surrendered;
  // A group's match goes on until only one is left in it.
  for (let seat = 1; server.stateOf(person.code).phase === 'playing'; seat++)
    await server.play(person.code, seat, { type: 'forfeit', cause: 'surrender' });
  await expect(person.result).toBeVisible();
  return server.stateOf(person.code).matchId;
}
