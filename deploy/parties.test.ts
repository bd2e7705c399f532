import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BotMember } from '../server/party/testing/BotMember.ts';
import { TestParty } from '../server/party/testing/TestParty.ts';
import { callApi } from '../server/testing/Visitor.ts';
import { TestCluster } from './testing/TestCluster.ts';

const TABLES = 6;
/** A join fails until the dead server's lease has ended, and each try counts against the player's rate. */
const PATIENTLY = { interval: 250, timeout: 30_000 };

const partyIn = (events) => Object.assign({}, ...events().map(({ party }) => party));
const chatIn = (events) => events().flatMap(({ chat = [] }) => chat.map(({ text }) => text));
const serverOf = ({ reservation }) => Number(reservation.processId[1]) - 1;

describe.skipIf(TestCluster.missing)('a party on two servers', () => {
  const cluster = new TestCluster();
  beforeAll(() => cluster.start());
  afterAll(() => cluster.stop());

  test('starts each round once, shares its chat, and outlives one of them', async () => {
    const names = Array.from({ length: 2 * TABLES }, (_, at) => `Member ${at}`);
    const party = await TestParty.at(cluster.url, names);
    const { host, members, code } = party;
    const urls = cluster.servers.map(({ url }) => url);
    const askServer = (index, action, body) =>
      callApi(urls[index], `/api/parties/${code}/${action}`, { token: host.session.token, body });
    const onEachTable = () => [...new Map(members.map((one) => [one.code, one])).values()];
    const storedTables = async (round) =>
      (await cluster.postgres.query(`select code from party_tables where round = ${round}`)).length;
    const streams = await Promise.all([...urls, cluster.url].map((url) => party.follow(host, url)));

    const racing = [0, 1, 0, 1].map((at) =>
      askServer(at, 'rounds', { round: 1, game: 'roulette' }),
    );
    const [first, ...others] = await Promise.all(racing);
    expect([first.status, ...others]).toEqual([200, first, first, first]);
    expect(await storedTables(1)).toBe(TABLES);
    await party.sit();
    const speakers = [0, 1].map((index) => members.find((one) => serverOf(one) === index));
    expect(speakers).not.toContain(undefined);
    for (const [index, speaker] of speakers.entries())
      await speaker.ask('chat', { text: `s${index}` });
    for (const member of members)
      await expect
        .poll(() =>
          member
            .received('chat')
            .map(({ text }) => text)
            .sort(),
        )
        .toEqual(['s0', 's1']);
    for (const events of streams)
      await expect.poll(() => chatIn(events).sort()).toEqual(['s0', 's1']);

    // The first server dies with a round's last table, a surrender and the host's leaving on their way.
    const [last] = speakers;
    await party.giveUp(onEachTable().filter((one) => one.code !== last.code));
    for (const events of streams)
      await expect.poll(() => partyIn(events).tables.filter(({ done }) => !done)).toHaveLength(1);
    cluster.servers[0].child.kill('SIGSTOP');
    void last.ask('surrender');
    askServer(0, 'leave', {}).catch(() => {});
    await cluster.servers[0].stop('SIGKILL');
    await expect.poll(() => last.join().then(serverOf), PATIENTLY).toBe(1);
    await party.giveUp([last]);
    await party.checkAgainstRecords(cluster.postgres, TABLES);
    await expect.poll(() => partyIn(streams[1])).toEqual(await party.read());
    await party.ask(host, 'leave');
    await party.ask(host, 'join');
    party.host = members[1];
    expect(await party.hostIds()).toEqual([party.host.id]);

    // The second dies just after it has started a round, and the host asks again.
    await cluster.startServer(0);
    await cluster.untilWhole();
    const start = { token: party.host.session.token, body: { round: 2, game: 'roulette' } };
    const { body: started } = await callApi(urls[1], `/api/parties/${code}/rounds`, start);
    await cluster.servers[1].stop('SIGKILL');
    await expect
      .poll(() => party.ask(party.host, 'rounds', start.body), PATIENTLY)
      .toEqual(started);
    expect(await storedTables(2)).toBe(TABLES);
    const proxied = await party.follow(host);
    for (const member of members) {
      const table = started.tables.find(({ playerIds }) => playerIds.includes(member.id));
      await expect.poll(() => member.join(table.code).then(serverOf), PATIENTLY).toBe(0);
      await member.ask('ready');
    }
    await party.giveUp(onEachTable());
    await party.checkAgainstRecords(cluster.postgres, 2 * TABLES);
    await expect.poll(() => partyIn(proxied)).toEqual(await party.read());
    expect(cluster.everyServer.map(({ stderr }) => stderr).join('')).toBe('');
  });

  test('both start a tournament’s rounds and review its matches, and each counts once', async () => {
    await cluster.startServer(1);
    await cluster.untilWhole();
    const party = await TestParty.at(cluster.url, ['Host']);
    const { host, code } = party;
    await party.ask(host, 'me', { playing: false }, 'PATCH');
    await party.ask(host, '', { format: 'league', autoStart: true }, 'PATCH');
    const bots = await Promise.all(
      [1, 2, 3, 4].map((number) => BotMember.joining(cluster.url, code, `Bot ${number}`)),
    );
    for (const [at, { url }] of cluster.servers.entries()) await party.follow(bots[at], url);
    const { connectedIds } = (await host.api(`/api/parties/${code}/attendance`)).body;
    expect(connectedIds.sort()).toEqual([bots[0].id, bots[1].id].sort());

    await party.start();
    await Promise.all(bots.map(({ done }) => done));
    await expect.poll(async () => (await party.read()).tournament.isReviewing).toBe(false);
    const { matches } = (await party.server.api(`/api/parties/${code}/matches`)).body;
    const due = Object.fromEntries(bots.map(({ id }) => [id, { points: 0, luck: 0 }]));
    for (const { matchId } of matches) {
      const { players, places } = (await party.server.api(`/api/matches/${matchId}`)).body;
      const review = (await party.server.api(`/api/matches/${matchId}/review`)).body;
      for (const [seat, { id }] of players.entries()) {
        due[id].points += 2 - places[seat];
        due[id].luck += review.players[seat].luck;
      }
    }
    expect(matches).toHaveLength(6);
    for (const { id, points, luck } of (await party.read()).members)
      expect([points, luck]).toEqual([due[id].points, expect.closeTo(due[id].luck, 9)]);
  });
});
