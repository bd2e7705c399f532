import { shortSeed } from '../server/testing/seeds.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';
import { FIXED_NONCE } from './testing/Person.ts';

/** The text of the live regions that a screen reader is given. */
async function spokenTo({ page }) {
  const regions = page.getByRole('log').or(page.getByRole('status'));
  return (await regions.allTextContents()).join(' ');
}

test('the keys and the live regions alone play a duel to its end', async ({ server, person }) => {
  // So narrow that the log is in a closed drawer.
  const mina = await person('Mina', { viewport: PHONE.viewport });
  const { keyboard } = mina.page;
  server.seeds.push(shortSeed([FIXED_NONCE, '']));
  await mina.host(server.lanUrl, 'Play the house');
  await mina.ready();
  const lines = () => mina.log.locator('.logged').count();
  async function pressAndHear(key) {
    const before = await lines();
    await keyboard.press(key);
    await expect.poll(lines, { intervals: [20] }).toBeGreaterThan(before);
  }
  async function untilTurnOrEnd() {
    await expect(async () => {
      if (server.stateOf(mina.code).activeSeat === 1) await server.advance(500);
      expect(await spokenTo(mina)).toMatch(/Your turn|wins?\b/);
    }).toPass({ intervals: [20] });
    return spokenTo(mina);
  }

  let searches = 0;
  const used = new Set();
  for (let heard = await untilTurnOrEnd(); !/wins?\b/.test(heard); heard = await untilTurnOrEnd()) {
    const dealt = [...heard.matchAll(/Mina was dealt [^.]*/g)].flatMap(([line], deal) =>
      [...line.matchAll(/Search \((\d)\)/g)].map(([, key]) => ({ key, id: `${deal} ${key}` })),
    );
    const search = dealt.find(({ id }) => !used.has(id));
    if (search && !heard.includes('Next is')) {
      used.add(search.id);
      await pressAndHear(search.key);
      await expect.poll(() => spokenTo(mina)).toMatch(/Next is (live|blank)/);
      searches += 1;
      continue;
    }
    await keyboard.press(heard.includes('Next is blank') ? 'ArrowDown' : 'ArrowUp');
    await pressAndHear('Space');
  }

  const { ending, winners } = server.stateOf(mina.code);
  expect(ending).toBe('knockout');
  expect(searches).toBeGreaterThan(0);
  expect(await spokenTo(mina)).toContain(winners[0] === 0 ? 'Mina wins' : 'The House wins');
});
