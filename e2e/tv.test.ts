import { COUNTDOWN_MS } from '../common/games/flip/setup.ts';
import { seedWhere } from '../server/testing/seeds.ts';
import { faultsOn } from './testing/axe.ts';
import { expect, test } from './testing/fixtures.ts';
import { FULL_HD, faultsOnScreen, startParty } from './testing/tv.ts';

const LONG_NAMES = ['Wolfgang Amadeus Moz', '가나다라마바사아자차카타파하가나다라마바'];
const namesFor = (count) =>
  Array.from({ length: count }, (_, at) => LONG_NAMES[at] ?? `Guest ${at}`);

const FIVE_LIVE_ROUNDS = seedWhere(
  ({ activeSeat, cylinder }) =>
    activeSeat === 0 && cylinder.slice(0, 5).every((round) => round === 'live'),
);

/** A TV whose pauses the test can skip. */
async function switchOn(person, party, { session = null, ...options } = {}) {
  const { page } = await person('TV', { ...FULL_HD, ...options });
  await page.addInitScript(
    (own) => localStorage.setItem('chambers.session', own),
    JSON.stringify(session),
  );
  await page.clock.install();
  await page.goto(party.link);
  await expect(page.locator('.tv-join .tv-code')).toHaveText(party.code);
  const skipUntil = (selector) =>
    expect(async () => {
      await page.clock.fastForward(1000);
      expect(await page.locator(selector).count()).toBeGreaterThan(0);
    }).toPass({ intervals: [30], timeout: 30_000 });
  return { page, skipUntil };
}

test('every game and its rules can be read from a sofa', async ({ server, person }) => {
  const party = await startParty(server, namesFor(16));
  const { page, skipUntil } = await switchOn(person, party);
  const sockets = new Set();
  page.on('websocket', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });

  for (const game of ['standoff', 'roulette', 'flip', 'monorail', 'defense', 'arena']) {
    const tables = await party.startRound(game);
    await skipUntil('.tv-rules');
    expect(await faultsOnScreen(page), game).toEqual([]);
    for (const table of tables) await party.ready(table);
    await server.advance(COUNTDOWN_MS);
    await skipUntil('.tv-featured .felt:not(:has(.overlay)) canvas');
    await skipUntil('.tv-tile :is(.tv-hearts, .tv-score, [data-turn="true"])');
    expect(await faultsOnScreen(page), game).toEqual([]);
    await expect.poll(() => sockets.size).toBeLessThanOrEqual(7);
    await party.endRound();
    await skipUntil('.tv-points');
  }
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect.poll(() => sockets.size).toBe(0);
});

test('200 members fit while they gather, in pages, and on the podium', async ({
  server,
  person,
}) => {
  const party = await startParty(server, namesFor(200));
  const { page, skipUntil } = await switchOn(person, party, { locale: 'ko' });
  await expect(page.locator('.tv-gathering')).toContainText('200명');
  expect(await faultsOnScreen(page)).toEqual([]);
  await skipUntil('.tv-standings li:has-text("Guest 15")');

  for (const table of (await party.startRound('roulette')).slice(0, 5))
    await (await party.ready(table))[0].ask('surrender');
  await party.endRound();
  await party.asHost('end');
  await skipUntil('.tv-podium');
  await expect(page.locator('.tv-caption')).toHaveText('5명 공동 우승');
  for (const height of [720, 1080, 2160]) {
    await page.setViewportSize({ width: (height * 16) / 9, height });
    await expect.poll(() => faultsOnScreen(page)).toEqual([]);
  }
});

test('the standings wait for the fatal shot, though the next round has started', async ({
  server,
  person,
}) => {
  const party = await startParty(server, ['Mina', 'Joon']);
  server.seeds.push(FIVE_LIVE_ROUNDS);
  const [table] = await party.startRound('roulette');
  const seated = await party.ready(table);
  const [winner, loser] = seated.toSorted((one, other) => one.seat - other.seat);
  await winner.ask('aim', { target: 'enemy' });
  for (const turn of [1, 2, 3, 4]) await (turn % 2 ? winner : loser).ask('fire', { turn });

  // The shooter is logged in on the TV's browser, and must keep their own link.
  const { page, skipUntil } = await switchOn(person, party, {
    reducedMotion: 'no-preference',
    session: winner.session,
  });
  const totals = page.locator('.tv-total');
  await expect(page.locator('.counts')).toHaveText('1 live · 1 blank');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await winner.ask('fire', { turn: 5 });
  await expect(page.locator('[data-dim="true"]')).toBeAttached();
  await expect.poll(async () => (await party.read()).phase).toBe('between');
  await party.startRound('flip');
  await page.clock.runFor(800);
  await expect(totals).toHaveText(['0', '0']);
  await expect(page.locator('.tv-winner, .tv-points, .tv-rank')).toHaveCount(0);

  await page.clock.resume();
  await skipUntil(`.tv-winner:has-text("${winner.session.player.name} wins")`);
  await skipUntil('.tv-points');
  await expect(totals).toHaveText(['10', '0']);
  await skipUntil('.flip .tv-rules');
});

test('the TV moves on to the next table, behind a prefix and through a restart', async ({
  server,
  relayed,
  person,
}) => {
  const party = await startParty(relayed, namesFor(6));
  const { page, skipUntil } = await switchOn(person, party);
  const tables = await party.startRound('monorail');
  const seated = {};
  for (const table of tables) seated[table.code] = await party.ready(table);
  await skipUntil('.tv-caption .logged');
  const featured = page.locator('.tv-featured');
  const first = await featured.getAttribute('data-table');
  const [second, third] = tables.map(({ code }) => code).filter((code) => code !== first);

  // The tile keeps its result back, although the TV has heard of it.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await seated[third][0].ask('surrender');
  await expect.poll(async () => (await party.read()).tables.some(({ done }) => done)).toBe(true);
  await page.clock.runFor(2000);
  await expect(page.locator('[data-won="true"]')).toHaveCount(0);
  await page.clock.resume();
  await skipUntil('[data-won="true"]');
  await expect(page.locator('[data-won="true"]')).toHaveText(seated[third][1].session.player.name);

  relayed.relay.cut();
  await server.restart();
  await expect(page.locator('.tv-offline')).toBeVisible();
  relayed.relay.isDown = false;
  await expect(page.locator('.tv-offline')).toBeHidden();
  await (await seated[first][0].join()).ask('surrender');
  await skipUntil(`.tv-winner:has-text("${seated[first][1].session.player.name}")`);
  await skipUntil(`.tv-featured[data-table="${second}"]`);
  await expect(page.locator('.tv-progress')).toHaveText('2 of 3 tables finished');
});

test('a knockout is followed through a best-of, and leaves a page to print', async ({
  server,
  person,
}) => {
  const party = await startParty(server, namesFor(3), {
    format: 'knockout',
    bestOf: 3,
    autoStart: true,
  });
  const { page, skipUntil } = await switchOn(person, party, { reducedMotion: 'no-preference' });
  await expect(page.locator('.tv-plan')).toHaveText('Knockout · RouletteBest of 3 · 2 rounds');
  server.seeds.push(FIVE_LIVE_ROUNDS);
  const [table] = await party.startRound('roulette');
  await expect(page.locator('.tv-bracket .pairing-card')).toHaveCount(3);

  const [winner, loser] = (await party.ready(table)).toSorted(
    (one, other) => one.seat - other.seat,
  );
  const [winnerName, loserName] = [winner, loser].map(({ session }) => session.player.name);
  await winner.ask('aim', { target: 'enemy' });
  for (const turn of [1, 2, 3, 4]) await (turn % 2 ? winner : loser).ask('fire', { turn });
  await skipUntil('.counts:text-is("1 live · 1 blank")');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await winner.ask('fire', { turn: 5 });
  await expect(page.locator('[data-dim="true"]')).toBeAttached();
  await expect.poll(async () => (await party.read()).pairings[1].wins).toContain(1);
  await page.clock.runFor(800);
  await expect(page.locator('.tv-series strong')).toHaveText('0 – 0');
  await expect(page.locator('.pairing-card b, .tv-winner')).toHaveCount(0);
  await page.clock.resume();
  await skipUntil(`.tv-winner:has-text("${winnerName} wins match 1")`);

  // They change seats, and the score stays with the players.
  for (const player of [winner, loser]) await player.ask('ready');
  await skipUntil('.tv-series:has-text("Match 2")');
  await loser.ask('surrender');
  await skipUntil('.tv-winner');
  await expect(page.locator('.tv-winner')).toHaveText(`${winnerName} wins`);
  await expect(page.locator('.tv-series')).toContainText(
    new RegExp(`${winnerName}2 – 0|0 – 2${winnerName}`),
  );
  await party.asHost('corrections', { round: 1, playerId: loser.id, outcome: 'won' });
  await skipUntil('.tv-bracket [data-ending="corrected"]');
  await expect(page.locator('.tv-bracket .bracket-round').last()).toContainText(loserName);
  await expect(page.locator('.tv-caption')).toContainText('The next round');
  expect([...(await faultsOnScreen(page)), ...(await faultsOn(page))]).toEqual([]);

  await party.startRound('roulette');
  await party.endRound();
  await skipUntil('.tv-podium');
  await page.goto(party.link.replace(/\/tv$/, ''));
  await party.asHost('corrections', { round: 2, playerId: loser.id, outcome: 'won' });
  await expect(page.locator('.tournament-title')).toContainText(`${loserName} wins the tournament`);
  await page.getByRole('button', { name: 'Semi-final' }).click();
  await expect(page.locator('.replays a')).toHaveCount(2);
  expect(await faultsOn(page)).toEqual([]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printed-section')).toBeVisible();
  await expect(page.locator('h1')).toHaveCSS('color', 'rgb(0, 0, 0)');
});
