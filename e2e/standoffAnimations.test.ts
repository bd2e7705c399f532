import { animationMs } from '../common/games/standoff/pace.ts';
import { standoffRules } from '../common/games/standoff/rules.ts';
import { seedWhere } from '../server/testing/seeds.ts';
import { expect, test } from './testing/fixtures.ts';
import { FIXED_NONCE } from './testing/Person.ts';
import { handOf, promptOf, seatOf, seatsOn } from './testing/standoff.ts';

/** Each tween ends on a frame, so a chain of them runs a little over. */
const SLACK_MS = 100;
const NAMES = ['Mina', 'Joon', 'Ada', 'Ravi'];

/** Notes a fingerprint of each sound that starts. */
function listen() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.heard.push(this.buffer.getChannelData(0).reduce((sum, one) => sum + Math.abs(one)));
    return start.apply(this, args);
  };
}

async function stopClock({ page }) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

/** The server's own state, which these tests stack: no seed deals every card and round in order. */
const positionOf = (server, code) => server.runner(code).table.match.step.state;

test('each card and ghost event has a sound of its own, and ends before the house moves on', async ({
  server,
  person,
}) => {
  const [host, ...others] = await Promise.all(NAMES.map((name) => server.guest(name)));
  const { code } = await host.open({ game: 'standoff', visibility: 'private' });
  for (const other of others) await other.join(code);
  await host.ask('start');
  for (const one of [host, ...others]) await one.ask('ready');
  const viewport = { width: 700, height: 600 };
  const watcher = await person('Watcher', {
    reducedMotion: 'no-preference',
    hasSound: true,
    viewport,
  });
  const { page } = watcher;
  await page.addInitScript(listen);
  await page.clock.install();
  await watcher.follow(`${server.lanUrl}/t/${code}`);
  await expect(promptOf(watcher)).toContainText(/turn\d+ s/);
  await stopClock(watcher);

  const heard = {};
  const shown = async () => [
    await page.locator('[role="log"]').textContent(),
    await seatsOn(watcher),
    await page.locator('.whose-turn [role="status"]').textContent(),
  ];
  async function watch(name, makeMove, seat) {
    const state = Object.assign(positionOf(server, code), { cardsLeft: 2, inverted: false });
    Object.assign(state, { chamberIndex: 0, spent: [] });
    const before = server.stateOf(code);
    await server.play(code, seat ?? state.activeSeat, { turn: state.turn, ...makeMove(state) });
    // Every animation starts with a sound.
    await expect.poll(() => page.evaluate(() => window.heard.length)).toBeGreaterThan(0);
    const after = server.stateOf(code);
    const ms = animationMs(JSON.parse(after.events), after, { ...before, seats: before.players });
    await page.clock.runFor(ms + SLACK_MS);
    const inTime = await shown();
    await page.clock.runFor(1000);
    expect(inTime, name).toEqual(await shown());
    heard[name] = await page.evaluate(() => window.heard.splice(0));
  }
  const across = ({ activeSeat }) => (activeSeat + 2) % NAMES.length;
  const play = (card, faceDown) => (state) => {
    Object.assign(state.seats[state.activeSeat], { hand: [card, '', '', ''], hp: 2 });
    const target = card === 'steal' ? across(state) : undefined;
    return { type: 'playCard', slot: 0, faceDown, target };
  };
  const fire =
    (round, victim, targetOf = across) =>
    (state) => {
      state.cylinder[0] = round;
      for (const seat of state.seats) seat.faceDown = null;
      Object.assign(state.seats[targetOf(state)], { hp: 3, safe: false }, victim);
      return { type: 'fire', target: targetOf(state) };
    };

  await page.evaluate(() => window.heard.splice(0));
  for (const card of ['heal', 'search', 'bomb', 'leech', 'eject', 'invert', 'steal'])
    await watch(card, play(card));
  await watch('face down', play('vest', true));
  await watch('blank', fire('blank'));
  for (const faceDown of ['vest', 'mirror']) await watch(faceDown, fire('live', { faceDown }));
  await watch('bluff', fire('live', { faceDown: 'heal' }));
  await watch('last heart', fire('live', { hp: 1, safe: true }));
  const ghost = across(positionOf(server, code));
  await watch('out', fire('live', { hp: 1 }));
  await watch('whisper', () => ({ type: 'whisper', says: 'blank' }), ghost);
  await watch(
    'return',
    fire('live', {}, ({ activeSeat }) => activeSeat),
  );

  const isOwn = (sound) => Object.values(heard).filter((all) => all.includes(sound)).length === 1;
  expect(Object.keys(heard).filter((name) => !heard[name].some(isOwn))).toEqual([]);
});

test('a played card leaves the hand at once, and a timeout shows who is really shot and hit', async ({
  server,
  person,
}) => {
  const mina = await person('Mina');
  const { page } = mina;
  const [host, other] = [await server.guest('Joon'), await server.guest('Ada')];
  const options = { cards: ['search'] };
  const rules = {
    ...standoffRules,
    setup: standoffRules.withOptions(standoffRules.setup, options),
  };
  const opening = ({ activeSeat, cylinder }) => activeSeat === 1 && cylinder[0] === 'live';
  server.seeds.push(seedWhere(opening, ['', FIXED_NONCE, ''], rules));
  const { code } = await host.open({ game: 'standoff', visibility: 'private', options });
  await page.clock.install();
  await mina.follow(`${server.lanUrl}/t/${code}`);
  await other.join(code);
  await host.ask('start');
  for (const one of [host, other]) await one.ask('ready');
  await mina.ready();
  await expect(promptOf(mina)).toContainText('Tap a player');
  await stopClock(mina);

  for (const key of ['ArrowLeft', '1', 'p']) await page.keyboard.press(key);
  await expect(page.locator('.callout')).toHaveText('Search');
  await expect(handOf(mina)).toHaveCount(1);
  await page.clock.runFor(1000);

  await expect(seatOf(mina, 'Joon')).toHaveAttribute('aria-pressed', 'true');
  await server.advance(server.stateOf(code).clockMs);
  await expect(page.locator('.callout')).toContainText('Time');
  await page.clock.runFor(800);
  await expect(seatOf(mina, 'Ada')).toHaveAttribute('aria-pressed', 'true');
  await page.clock.runFor(700);
  await expect(page.locator('.callout')).toHaveText('Ada −1');
});
