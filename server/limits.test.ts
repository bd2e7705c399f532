import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { FLOOD, RATES, SIZES } from '../common/limits.ts';
import { CLOSE_CODES } from '../common/wire.ts';
import { useServer } from './testing/harness.ts';

const times = (count, action) =>
  Promise.all(Array.from({ length: count }, (_, index) => action(index)));

function tally(outcomes) {
  const counts = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

/** Freezes the clock of the rate limits, so that a slow machine cannot reach the next window. */
function freezeWindows({ onTestFinished }) {
  const date = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => date.mockRestore());
  return (seconds) => date.mockReturnValue(Date.now() + seconds * 1000);
}

async function signInStatuses(server, count, headersOf = () => ({})) {
  const statuses = [];
  for (let done = 0; done < count; done += 50) {
    const signIn = (index) =>
      server.api('/api/guests', { body: { name: 'Kid' }, headers: headersOf(done + index) });
    statuses.push(...(await times(Math.min(50, count - done), signIn)).map(({ status }) => status));
  }
  return tally(statuses);
}

const SIGN_INS = RATES.signInsPerAddress.points;

describe('on default settings', () => {
  const server = useServer();

  test('200 players behind one address sign in and pair', async () => {
    const tables = await times(100, () => server.duel());
    expect(tally(tables.map(({ mina }) => mina.state.phase))).toEqual({ playing: 100 });
  });

  test('proxy headers do not get a sender round the limit', async (context) => {
    freezeWindows(context);
    const spoofed = (index) => ({
      'x-forwarded-for': `198.51.100.${index % 250}`,
      'x-real-ip': `203.0.113.${index % 250}`,
    });
    expect(await signInStatuses(server, SIGN_INS + 5, spoofed)).toEqual({ 200: SIGN_INS, 429: 5 });
    const refused = await fetch(`${server.url}/api/guests`, {
      method: 'POST',
      body: '{"name":"Kid"}',
    });
    expect([refused.headers.get('retry-after'), (await refused.json()).code]).toEqual([
      '60',
      'rate_limited',
    ]);
  });

  test('a player who talks too fast is refused, across a rejoin too, and nobody else is', async (context) => {
    const wait = freezeWindows(context);
    const { mina, joon } = await server.table();
    const say = (player) => player.ask('chat', { text: 'hi' });
    expect(tally(await times(20, () => say(mina)))).toEqual({ ok: 15, rate_limited: 5 });
    await mina.join();
    expect([await say(mina), await mina.ask('ready'), await say(joon)]).toEqual([
      'rate_limited',
      'ok',
      'ok',
    ]);
    wait(RATES.chatLines.seconds);
    expect(await say(mina)).toBe('ok');
  });

  test('a table’s spectators share one rate of chat, which leaves its players theirs', async (context) => {
    freezeWindows(context);
    const { mina, code } = await server.table();
    const crowd = await times(8, () => server.spectator(code));
    const said = await times(8 * 15, (at) => crowd[at % 8].ask('chat', { text: 'hi' }));
    expect(tally(said)).toEqual({ ok: 100, rate_limited: 20 });
    expect(await mina.ask('chat', { text: 'hi' })).toBe('ok');
  });

  test('reactions have a rate of their own, for each player', async (context) => {
    const wait = freezeWindows(context);
    const { mina, joon } = await server.table();
    const react = (player) => player.ask('react', { reaction: 'laugh' });
    expect(tally(await times(20, () => react(mina)))).toEqual({ ok: 15, rate_limited: 5 });
    expect([await mina.ask('chat', { text: 'hi' }), await react(joon)]).toEqual(['ok', 'ok']);
    expect(joon.received('reaction')).toHaveLength(16);
    wait(RATES.reactions.seconds);
    expect(await react(mina)).toBe('ok');
  });

  test('messages past the rate are refused without closing the socket', async (context) => {
    freezeWindows(context);
    const { mina } = await server.table();
    expect(tally(await times(310, () => mina.ask('ready')))).toEqual({ ok: 300, rate_limited: 10 });
    expect(mina.closeCode).toBeNull();
  });

  test('a flood closes its own socket, and counts as a drop', async ({ onTestFinished }) => {
    const { mina, joon } = await server.duel();
    const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => now.mockRestore());
    for (let frame = 0; frame <= FLOOD.framesPerSecond; frame++) mina.room.send('noise');
    await expect.poll(() => mina.closeCode).toBe(1008);
    await expect
      .poll(() => joon.state)
      .toMatchObject({ phase: 'playing', players: [{ connected: false }, {}] });
  });

  test('a player gets ten seats however they race, keeps them, and can still watch', async () => {
    const [mina, joon] = [await server.guest('Mina'), await server.guest('Joon')];
    const answers = await times(14, () => mina.api('/api/tables', { game: 'roulette' }));
    expect(tally(answers.map(({ status }) => status))).toEqual({ 200: 10, 429: 4 });

    await joon.open();
    await expect(mina.join(joon.code)).rejects.toThrow('429 too_many_tables');
    await mina.join(joon.code, { watch: true });
    await mina.join(answers.find(({ status }) => status === 200).body.code);
    await mina.room.leave();
    expect((await mina.join(joon.code)).seat).toBe(1);
  });

  test('a full gallery turns spectators away, but never a player', async () => {
    const { mina, code } = await server.duel();
    const late = await server.guest('Late');
    const reserved = await late.api(`/api/tables/${code}/join`, { watch: true });
    await times(SIZES.spectatorsPerTable, () => server.spectator(code));
    await expect(server.spectator(code)).rejects.toThrow('409 too_many_spectators');
    await expect(late.connect(reserved)).rejects.toMatchObject({ code: CLOSE_CODES.joinAgain });
    await server.drop(mina);
    expect((await mina.join()).state.spectators).toBe(SIZES.spectatorsPerTable);
  });
});

describe('behind a trusted proxy', () => {
  const server = useServer(() => ({ trustProxy: 1 }));

  test('the address that the proxy added counts, with an IPv6 network as one', async (context) => {
    freezeWindows(context);
    const oneNetwork = (index) => ({
      'x-forwarded-for': `198.51.100.${index % 250}, 2001:db8::${index}`,
    });
    expect(await signInStatuses(server, SIGN_INS + 1, oneNetwork)).toEqual({
      200: SIGN_INS,
      429: 1,
    });
    expect(
      await signInStatuses(server, 1, () => ({ 'x-forwarded-for': '2001:db8:0:1::1' })),
    ).toEqual({ 200: 1 });
  });
});

describe('with two tables at most and no rate limits', () => {
  const server = useServer(() => ({ maxTables: 2, rateLimits: false }));

  test('a third table is refused, but a stored one always comes back', async () => {
    const guests = await times(5, () => server.guest('Host'));
    const answers = await times(5, (index) =>
      guests[index].api('/api/tables', { game: 'roulette' }),
    );
    expect(tally(answers.map(({ body }) => body.reservation?.name ?? body.code))).toEqual({
      roulette: 2,
      server_full: 3,
    });

    await server.restart();
    await times(2, (index) => guests[index].open());
    const earlier = answers.findIndex(({ status }) => status === 200);
    expect((await guests[earlier].join(answers[earlier].body.code)).seat).toBe(0);
  });

  test('no rate applies', async () => {
    const { mina } = await server.table();
    expect(tally(await times(1500, () => mina.ask('chat', { text: 'hi' })))).toEqual({ ok: 1500 });
  });
});

test('the limits page gives every rate', () => {
  const page = readFileSync(new URL('../docs/limits.md', import.meta.url), 'utf8');
  const rates = Object.values(RATES).map(
    ({ points, seconds }) => `| ${points.toLocaleString('en')} in ${seconds} s |`,
  );
  expect(rates.filter((rate) => !page.includes(rate))).toEqual([]);
});
