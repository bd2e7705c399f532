import { expect, test } from 'vitest';
import { SIZES } from '../../common/limits.ts';
import { Passwords } from './Passwords.ts';

/** A stored hash names its own cost, and this one is the least. */
const CHEAP_HASH = `scrypt$2$1$1$salt$${Buffer.alloc(32).toString('base64url')}`;

test('the passwords of all addresses together wait in a bounded line, which empties', async () => {
  const passwords = new Passwords();
  const check = (address) =>
    passwords.matches('a password', CHEAP_HASH, `${address}`).catch(({ reason }) => reason.code);
  const answers = await Promise.all(
    Array.from({ length: SIZES.waitingHashes + 1 }, (_, at) => check(at)),
  );
  expect(answers).toEqual([...Array(SIZES.waitingHashes).fill(false), 'server_busy']);
  expect(await check(0)).toBe(false);
});
