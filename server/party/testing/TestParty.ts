import { expect } from 'vitest';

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

  /** Each surrenders in turn, unless their match is over by then. */
  async giveUp(members) {
    for (const member of members) await member.ask('surrender');
  }
}
