import { expect } from 'vitest';
import { callApi, Visitor } from '../../testing/Visitor.ts';

/** A party of visitors on a `TestServer`. The first is its host. */
export class TestParty {
  static async of(server, names, settings = {}) {
    const members = [];
    for (const name of names) members.push(await server.guest(name));
    const { code } = (await members[0].api('/api/parties', settings)).body;
    const party = Object.assign(new TestParty(), { server, code, members, host: members[0] });
    for (const member of members.slice(1)) await party.ask(member, 'join');
    return party;
  }

  /** The same on real processes. */
  static at(url, names) {
    const guest = (name) => Visitor.signIn(url, name);
    return TestParty.of({ url, guest, api: (path) => callApi(url, path) }, names);
  }

  /** Resolves with the party, or with the status and code of the refusal. */
  async ask(member, action, body = {}, method = 'POST') {
    const answer = await member.api(`/api/parties/${this.code}/${action}`, body, method);
    return answer.status === 200 ? answer.body : `${answer.status} ${answer.body.code}`;
  }

  async read() {
    return (await this.server.api(`/api/parties/${this.code}`)).body;
  }

  /** By name, one field of each member, in the order of the standings. */
  async each(field) {
    return (await this.read()).members.map((member) => `${member.name} ${member[field]}`);
  }

  async start(game, options) {
    return this.ask(this.host, 'rounds', { round: (await this.read()).round + 1, game, options });
  }

  /** These members go to their tables and, unless told otherwise, get ready. */
  async sit(members = this.members, ready = {}) {
    const { tables } = await this.read();
    for (const member of members) {
      await member.join(tables.find(({ playerIds }) => playerIds.includes(member.id)).code);
      if (ready) expect(await member.ask('ready', ready)).toBe('ok');
    }
  }

  /** Lets time pass until the round has ended. */
  async waitOutRound() {
    const phaseLater = () =>
      this.server.advance(10_000).then(async () => (await this.read()).phase);
    await expect.poll(phaseLater).toBe('between');
  }

  /** Opens the party's stream, and gives a function that lists its events so far. */
  async follow(member, url = this.server.url) {
    const headers = member && { authorization: `Bearer ${member.session.token}` };
    const { body } = await fetch(`${url}/api/parties/${this.code}/events`, { headers });
    const heard = [];
    const write = (chunk) => heard.push(chunk);
    body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(() => {});
    return () =>
      [...heard.join('').matchAll(/^data: (.*)\n\n/gm)].map(([, json]) => JSON.parse(json));
  }

  /** The members whom the server lets act as host. */
  async hostIds() {
    const answers = await Promise.all(this.members.map((one) => this.ask(one, '', {}, 'PATCH')));
    return this.members
      .filter((_one, at) => answers[at] !== '403 not_party_host')
      .map(({ id }) => id);
  }

  /** The standings hold each match in the database once, and no other. No match may have had a tie. */
  async checkAgainstRecords(database, matchCount) {
    const stored = (await database.query('select match_id from results')).map(
      (row) => row.match_id,
    );
    const { matches } = (await this.server.api(`/api/parties/${this.code}/matches`)).body;
    expect(stored).toHaveLength(matchCount);
    expect(matches.map(({ matchId }) => matchId).sort()).toEqual(stored.sort());
    const due = Object.fromEntries(this.members.map(({ id }) => [id, { points: 0, matches: 0 }]));
    for (const matchId of stored) {
      const { players, places } = (await this.server.api(`/api/matches/${matchId}`)).body;
      for (const [seat, { id }] of players.entries()) {
        due[id].points += (10 * (players.length - places[seat])) / (players.length - 1);
        due[id].matches += 1;
      }
    }
    const { members } = await this.read();
    expect(Object.fromEntries(members.map((one) => [one.id, one]))).toMatchObject(due);
  }

  /** Each surrenders in turn, unless their match is over by then. */
  async giveUp(members) {
    for (const member of members) await member.ask('surrender');
  }
}
