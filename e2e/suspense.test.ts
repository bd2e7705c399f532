import { seedWhere } from '../server/testing/seeds.ts';
import { startSolo } from './testing/duel.ts';
import { expect, test } from './testing/fixtures.ts';

const ANIMATED = { hasSound: true, reducedMotion: 'no-preference' };

/** Counts the sounds that start and the frames that the page asks for. */
function countOutput() {
  window.output = { sounds: 0, frames: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.output.sounds += 1;
    return start.apply(this, args);
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) => {
    window.output.frames += 1;
    return request(draw);
  };
}

test('until the hammer falls, a fatal shot looks like a blank', async ({ server, person }) => {
  const [mina, joon] = [await server.guest('Mina'), await server.guest('Joon')];
  const ada = await person('Ada', ANIMATED);
  const { page } = ada;
  await page.clock.install();

  /** Joon is down to one heart, and the fifth round is fired at him while Ada watches. */
  async function watchFifthShot(cylinder) {
    const opening = (state) =>
      state.activeSeat === 0 &&
      state.cylinder.map((round) => round[0]).join('') === cylinder &&
      state.duelists.every(({ items }) => items.join() === 'heal,heal,heal,,,');
    server.seeds.push(seedWhere(opening));
    await mina.open();
    await joon.join(mina.code);
    await mina.ask('ready');
    await joon.ask('ready');
    await mina.ask('aim', { target: 'enemy' });
    for (const turn of [1, 2, 3, 4]) await (turn % 2 ? mina : joon).ask('fire', { turn });

    const link = `${server.lanUrl}/t/${mina.code}`;
    await (page.url() === 'about:blank' ? ada.follow(link) : page.goto(link));
    await expect(page.locator('.counts')).toHaveText('1 live · 1 blank');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
    await page.clock.runFor(600);

    await mina.ask('fire', { turn: 5 });
    await expect(page.locator('[data-dim="true"]')).toBeAttached();
    await page.clock.runFor(800);
    const seen = {
      words: await page.locator('.play-area').ariaSnapshot(),
      log: await ada.log.innerText(),
      picture: await page.locator('.play-area').screenshot({ animations: 'disabled' }),
    };
    await page.clock.resume();
    return seen;
  }

  const blank = await watchFifthShot('llllbl');
  await expect(ada.log).toContainText('Mina fired at Joon: blank');
  const fatal = await watchFifthShot('lllllb');
  expect(fatal.words).toContain('1 of 5 hearts');
  expect([fatal.words, fatal.log]).toEqual([blank.words, blank.log]);
  expect(fatal.picture.equals(blank.picture)).toBe(true);

  await expect(ada.result).toContainText('Mina wins');
  expect(await ada.hearts()).toEqual(['0 of 5 hearts', '5 of 5 hearts']);
});

test('a still table draws no frames, and mute is remembered', async ({ server, person }) => {
  const mina = await person('Mina', ANIMATED);
  const { page } = mina;
  const output = () => page.evaluate(() => window.output);
  await page.addInitScript(countOutput);
  await startSolo(server, mina, 'BB');
  expect((await output()).sounds).toBeGreaterThan(10);

  async function framesInOneClockTick() {
    const clock = page.locator('.is-near .seat-name small');
    await expect(clock).not.toHaveText(await clock.innerText());
    const before = await output();
    await expect(clock).not.toHaveText(await clock.innerText());
    return (await output()).frames - before.frames;
  }
  await expect.poll(framesInOneClockTick).toBe(0);

  await mina.button('Sound is on').click();
  await page.reload();
  await expect(mina.button('Sound is off')).toBeVisible();
  await mina.make({ type: 'fire' });
  await expect(mina.log).toContainText('blank');
  expect((await output()).sounds).toBe(0);
});
