import { draw, freshCollection } from '../common/games/defense/collection.ts';
import { Random, streamKey } from '../common/random.ts';
import { numberedSeed } from '../server/testing/seeds.ts';
import { beatAfter, build, pointAt } from './testing/defense.ts';
import { expect, PHONE, test } from './testing/fixtures.ts';

function seedThatDraws(kind) {
  for (let number = 0; ; number++) {
    const random = new Random(streamKey(numberedSeed(number), []));
    if (draw(freshCollection(), random).gained.kind === kind) return numberedSeed(number);
  }
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${screen}, a draw, a squad and a run lead to gems and a place in the ranking`, async ({
    server,
    person,
  }) => {
    const mina = await person('Mina', options);
    const { page } = mina;
    const click = (control) => (mina.hasTouch ? control.tap() : control.click());
    const move = (action) => beatAfter(server, mina, action);
    const card = (kind) => page.locator(`[data-kind="${kind}"]`);
    const gold = page.locator('.hud [data-of="gold"] strong');
    server.seeds.push(seedThatDraws('repeater'), seedThatDraws('archer'));

    await page.goto(`${server.lanUrl}/?game=defense`);
    await click(mina.link('Towers and squad'));
    await mina.giveName();
    await mina.button(/^Draw a tower/).dblclick({ delay: 50 });
    await expect(page.locator('.reveal')).toContainText('RepeaterA new tower!');
    await click(mina.button(/^Draw again/));
    await expect(page.locator('.reveal')).toContainText('ArcherA duplicate');
    await click(mina.button('Close').first());
    await click(card('archer').getByRole('button', { name: 'Transcend 1/1' }));
    await expect(card('archer')).toContainText('Transcend 0/2');
    await click(card('frost').getByRole('button', { name: 'In the squad' }));
    await expect(page.locator('.squad li')).toHaveText([
      'Archer',
      'Cannon',
      'Repeater',
      'Free',
      'Free',
    ]);

    await click(mina.button('Start a run'));
    await mina.arrived();
    await mina.ready();
    await expect(page.locator('.squad-buttons small')).toHaveText(['Archer', 'Cannon', 'Repeater']);
    await click(mina.button(/^Archer/));
    await pointAt(mina, JSON.parse(server.stateOf(mina.code).path).at(-1));
    await expect(page.locator('.field-hint')).toHaveText('That is too near the house.');
    await click(mina.button(/^Archer/));

    const archer = await build(server, mina, 'Archer');
    const repeater = await build(server, mina, 'Repeater');
    await expect(gold).toHaveText('40');
    await pointAt(mina, archer);
    await move(() => click(mina.button(/^Upgrade/)));
    await expect(page.locator('.selected-tower')).toContainText('Archer, level 2');
    await pointAt(mina, repeater);
    await move(() => click(mina.button(/^Sell/)));
    await expect(gold).toHaveText('35');
    await move(() => click(mina.button('2× speed')));
    await move(() => click(mina.button(mina.hasTouch ? 'Menu' : 'Rules')));
    await click(page.locator('.dialog-close'));
    await expect(page.locator('.field-hint')).toHaveText('Paused');
    await move(() => click(mina.button('Pause')));
    await move(() => click(page.locator('.skip-break')));
    while (server.stateOf(mina.code).phase === 'playing') await server.advance(2000);

    const { score } = server.stateOf(mina.code);
    expect(score).toBeGreaterThan(100);
    await expect(mina.result).toContainText('The house has fallen.');
    // The page has replayed the record by itself, and got the server's score.
    await expect(mina.result).toContainText('verified');
    await expect(page.locator('.shuffle-check')).toHaveAttribute('data-status', 'sound');
    await click(mina.link('Draw towers'));
    await expect(page.locator('.purse strong')).toHaveText(String(100 + Math.floor(score / 10)));
    await page.goto(`${server.lanUrl}/rankings/defense`);
    await expect(page.locator('.ranks li')).toHaveText([new RegExp(`1Mina.*${score}`)]);
    await click(mina.link('Replay'));
    await page.getByRole('slider').press('End');
    await expect(page.locator('.hud [data-of="score"] strong')).toHaveText(String(score));
  });
}
