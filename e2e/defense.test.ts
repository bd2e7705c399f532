import { copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { draw, freshCollection } from '../common/games/defense/collection.ts';
import { Random, streamKey } from '../common/random.ts';
import { SETTINGS } from '../releases/testing/sample.ts';
import {
  FIRST_HALF,
  restartInVersion1Run,
  VERSION_1_FILE,
  VERSION_1_RECORD,
} from '../server/games/defense/testing/version1.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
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
    await server.advance(5 * 60_000);
    await page.goBack();
    await expect(mina.button('Another run')).toBeVisible();
    await page.goto(`${server.lanUrl}/rankings/defense`);
    await expect(page.locator('.ranks li')).toHaveText([new RegExp(`1Mina.*${score}`)]);
    await click(mina.link('Replay'));
    await page.getByRole('slider').press('End');
    await expect(page.locator('.hud [data-of="score"] strong')).toHaveText(String(score));
  });
}

test('an older window cannot undo a newer squad, and a double-click is one change', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  await mina.page.goto(`${server.lanUrl}/holdings/defense`);
  await mina.giveName();
  const slots = ({ page }) => page.locator('.squad li button');
  await expect(slots(mina)).toHaveCount(3);
  const older = await mina.otherTab();
  await older.page.goto(mina.page.url());
  await expect(slots(older)).toHaveCount(3);

  await slots(mina).first().dblclick({ delay: 100 });
  await expect(slots(mina)).toHaveText(['Cannon', 'Frost']);
  await slots(older).last().click();
  await expect(older.page.locator('.squad')).toContainText('changed in another window');
  await expect(slots(older)).toHaveText(['Cannon', 'Frost']);
  await slots(older).last().click();
  await expect(slots(older)).toHaveText(['Cannon']);
});

test('a tower is tapped by its picture, a move is sent once, and a lost pause is sent again', async ({
  server,
  relayed,
  person,
}) => {
  const mina = await person('Mina', { viewport: { width: 360, height: 640 } });
  const { page } = mina;
  await mina.host(`${relayed.lanUrl}?game=defense`, 'Start a run');
  await mina.ready();
  await expect(page.locator('.skip-break')).toBeVisible();
  const state = () => server.stateOf(mina.code);
  const spot = await build(server, mina, 'Archer');
  await expect(page.locator('.hud [data-of="gold"] strong')).toHaveText('110');
  // Upright, the field's x runs down the screen. This is outside the tower's own ground.
  await pointAt(mina, { x: spot.x - 70, y: spot.y });
  await expect(page.locator('.selected-tower')).toContainText('level 1');

  // No answer comes before the next beat, so these all meet a slow one.
  await beatAfter(server, mina, async () => {
    await mina.button(/^Upgrade/).dblclick();
    await mina.button(/^Upgrade/).click();
    await page.keyboard.press('u');
  });
  await expect(page.locator('.selected-tower')).toContainText('level 2');
  await beatAfter(server, mina, async () => {
    await mina.button(/^Sell/).dblclick();
    await page.keyboard.press('s');
  });
  await expect(page.locator('.hud [data-of="gold"] strong')).toHaveText('115');
  expect(await page.locator('.refusal').textContent()).toBe('');

  relayed.relay.leaveHalfOpen();
  await mina.button('Menu').click();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  const isPaused = () => server.advance(50).then(() => state().paused);
  await expect.poll(isPaused).toBe(true);

  await page.keyboard.press('Escape');
  await beatAfter(server, mina, () => mina.button('Pause').click());
  await expect(mina.button('Pause')).toHaveAttribute('aria-pressed', 'false');
  relayed.relay.leaveHalfOpen();
  await page.keyboard.press('p');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(isPaused).toBe(true);
});

test('a version 1 run shows its own numbers and replays, and old duplicates sell', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const { page } = mina;
  await mina.host(`${server.lanUrl}?game=defense`, 'Start a run');
  const [{ id }] = server.stateOf(mina.code).players;
  const towers = [{ kind: 'frost', rank: 3, duplicates: 4 }];
  await server.setInventory(id, 'defense', { gems: 0, squad: ['frost'], towers });
  await restartInVersion1Run(server, mina.code);
  await page.reload();

  const frostButton = page.locator('.squad-buttons button', { hasText: 'Frost' });
  const frost = FIRST_HALF.flatMap(({ moves }) => moves).find(({ kind }) => kind === 'frost');
  await expect(frostButton).toHaveAttribute('title', 'Slows a whole crowd.');
  await pointAt(mina, frost);
  await expect(page.locator('.selected-tower')).toContainText(/Frost, level 1Damage45\D/);
  const surrender = server.play(mina.code, 0, { type: 'forfeit', cause: 'surrender', seat: 0 });
  await server.advance(100);
  await surrender;
  const { score } = server.stateOf(mina.code);

  await page.goto(`${server.lanUrl}/matches/${VERSION_1_RECORD.id}`);
  await page.getByRole('slider').press('End');
  await expect(page.locator('.hud [data-of="score"] strong')).toHaveText(String(score));

  await page.goto(`${server.lanUrl}/holdings/defense`);
  await expect(page.locator('[data-kind="frost"]')).toContainText('armour');
  await mina.button(/^Sell 4/).dblclick();
  await expect(page.locator('.purse strong')).toHaveText(String(200 + Math.floor(score / 10)));
  await expect(mina.button('Top rank')).toBeVisible();
});

test.describe('on the data of release 0.1.0', () => {
  const data = () => {
    const folder = scratchFolder();
    copyFileSync(join(dirname(VERSION_1_FILE), 'chambers.db'), join(folder, 'chambers.db'));
    return folder;
  };
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  test.use({ settings: ({}, use) => use({ ...SETTINGS, data: data() }) });

  test('the released run replays to its recorded score', async ({ server, person }) => {
    const { page } = await person('Ada');
    await page.goto(`${server.lanUrl}/matches/${VERSION_1_RECORD.id}`);
    await page.getByRole('slider').press('End');
    const { score } = VERSION_1_RECORD.steps.at(-1).events.at(-1);
    await expect(page.locator('.hud [data-of="score"] strong')).toHaveText(
      score.toLocaleString('en'),
    );
  });
});
