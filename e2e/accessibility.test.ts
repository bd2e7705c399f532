import { faultsOn } from './testing/axe.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  callAs,
  GAMES,
  giveUp,
  goWithin,
  signInWithCharacter,
  sitAgainstHouse,
  startMatch,
} from './testing/tour.ts';
import { rendererOf } from './testing/webGl.ts';

const SCREENS = {
  'a desktop in English': { webGl: 'hardware' },
  'a 360 px phone in Korean': {
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    locale: 'ko',
  },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`no page has a serious fault on ${screen}`, async ({ server, person }) => {
    const mina = await person('Mina', options);
    const { page } = mina;
    const faults = [];
    async function inspect(name) {
      await expect(page.locator('.skeleton, [aria-busy="true"]')).toHaveCount(0);
      faults.push(...(await faultsOn(page)).map((fault) => `${name}: ${fault}`));
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${name.replace(/\W+/g, '-')}-${Number(mina.hasTouch)}.png`,
        });
    }
    async function visit(path, landmark) {
      await goWithin(mina, path);
      await expect(page.locator(landmark).first()).toBeVisible();
      await inspect(path.replace(/[0-9a-f-]{36}/, landmark));
    }

    await signInWithCharacter(server, mina);
    await inspect('character');
    for (const game of GAMES) {
      await sitAgainstHouse(server, mina, game);
      await inspect(`${game} before`);
      await startMatch(server, mina);
      await expect.poll(() => rendererOf(mina)).toBe(options.webGl ? 'webgl' : '2d');
      await inspect(`${game} during`);
      const matchId = await giveUp(server, mina);
      await inspect(`${game} after`);
      await visit(`/matches/${matchId}/review?step=1`, `.replay-page .${game}`);
    }
    const { code } = await callAs(mina, server, 'parties', {});
    await visit(`/p/${code}`, '.presets');
    await page.locator('[data-game="arena"] input').check();
    await page.locator('.start-round').click();
    await page.locator('.party-ready').waitFor();
    await inspect('party ready');
    await page.locator('.party-ready .is-brass').click();
    await page.locator('.party-button').click();
    await inspect('party overview');
    await page.locator('dialog .button-row button').last().click();
    await inspect('party menu');
    await page.keyboard.press('Escape');
    const { tables } = await callAs(mina, server, `parties/${code}`);
    await server.play(tables[0].code, 1, { type: 'forfeit', cause: 'surrender' });
    await page.locator('.party-page .member-points').waitFor();
    await inspect('party standings');
    await visit('/', '.own-party');
    await callAs(mina, server, `parties/${code}/end`, {});
    await visit(`/p/${code}`, '.party-match');

    const { player } = await callAs(mina, server, 'me');
    await visit('/alone', '.alone-ladder');
    await visit('/ladder/roulette', '.ladder-steps');
    await visit('/learn/standoff', '[data-pointed]');
    await visit('/play/flip', '.queue-clock');
    await visit('/puzzles/monorail/2026-01-01', '.puzzle canvas');
    await visit('/puzzles/roulette/archive', '.calendar');
    await visit('/holdings/defense', '.tower-card');
    await visit('/rankings/roulette', '.standings .empty');
    await visit(`/players/${player.id}`, '.history li');
    await visit('/account', '.avatar-picker');
    await visit('/signup', '[type="password"]');
    await visit('/nowhere', '.notice');
    expect(faults).toEqual([]);
  });
}
