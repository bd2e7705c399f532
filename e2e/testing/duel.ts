import { expect } from '@playwright/test';
import { sensibleBot } from '../../common/games/roulette/bot.ts';
import { seedFor } from '../../server/testing/seeds.ts';
import { FIXED_NONCE } from './Person.ts';

/** Two people in a running match. The host moves first, with these rounds and items. */
export async function startDuel(server, host, friend, rounds = '', items = []) {
  server.seeds.push(seedFor(rounds, items, [FIXED_NONCE, FIXED_NONCE]));
  await host.host(server.lanUrl);
  await friend.follow(host.page.url());
  await host.ready();
  await friend.ready();
  await expect(host.myTurn).toBeAttached();
}

/** One person in a running match against a program on the SDK, who is returned. */
export async function startSolo(server, host, rounds = '', items = []) {
  server.seeds.push(seedFor(rounds, items, [FIXED_NONCE, '']));
  await host.host(server.lanUrl);
  const rival = await (await server.guest('Joon')).join(host.code);
  await rival.ask('ready');
  await host.ready();
  await expect(host.myTurn).toBeAttached();
  return rival;
}

/** Makes the move that the house would, from the public state and what the page shows. */
export async function makeSensibleMove(person, stateNow) {
  await expect(person.myTurn).toBeAttached();
  const state = await stateNow();
  let peek = null;
  if (state.searched) {
    const found = await person.page.locator('.note strong span').getAttribute('class');
    peek = { live: found === 'is-live' };
  }
  const view = { ...state, duelists: state.players };
  await person.make(sensibleBot.move(view, state.activeSeat, peek));
  await expect
    .poll(async () => (await stateNow()).step, { intervals: [20] })
    .toBeGreaterThan(state.step);
}

export async function playToTheEnd(server, people) {
  const stateNow = () => server.stateOf(people[0].code);
  while (stateNow().phase === 'playing')
    await makeSensibleMove(people[stateNow().activeSeat], stateNow);
  return stateNow();
}
