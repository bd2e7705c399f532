import { expect } from '@playwright/test';
import { winningSeed } from '../../server/testing/ladder.ts';
import { makeSensibleMove } from './duel.ts';
import { FIXED_NONCE } from './Person.ts';

/**
 * Challenges the next opponent from the ladder's page, and wins. It ends on the result card. A
 * visitor without a name needs `isNewcomer`.
 */
export async function beatLadderStep(server, person, { step = 1, isNewcomer = false } = {}) {
  server.seeds = [winningSeed(step, FIXED_NONCE)];
  await person.press(person.page.locator('.ladder-steps [aria-current] .button'));
  if (isNewcomer) await person.giveName();
  await person.arrived();
  await person.ready();
  const stateNow = () => server.stateOf(person.code);
  await expect.poll(() => stateNow().phase).toBe('playing');
  while (stateNow().phase === 'playing')
    await (stateNow().activeSeat === 0 ? makeSensibleMove(person, stateNow) : server.advance(500));
  await expect(person.result).toHaveAttribute('data-lost', 'false');
}
