import type { Party } from '../../common/party/wire.ts';
import type { Session } from '../../common/wire.ts';
import { Conditions } from '../Conditions.ts';
import { Failure } from '../Failure.ts';
import type { Api } from './Api.ts';
import { type AdmittedBot, admit } from './TableFinder.ts';

/** A bot in a party. Like a page, it learns of rounds and tables from its own stream. */
export class PartyMember {
  private readonly conditions = new Conditions();
  private readonly stopped = new AbortController();
  private party: Party | null = null;

  constructor(
    private readonly api: Api,
    readonly session: Session,
  ) {}

  async join(code: string): Promise<void> {
    void this.follow(code);
    await this.api.changeParty(this.session, code, 'join');
    const { id } = this.session.player;
    await this.until('Joining a party', ({ members }) => members.some((one) => one.id === id));
  }

  /** Resolves with the party, once the stream has shown it in such a state. */
  async until(awaited: string, holds: (party: Party) => boolean): Promise<Party> {
    await this.conditions.until(awaited, () => this.party !== null && holds(this.party));
    return this.party as Party;
  }

  async goToTable(round: number): Promise<AdmittedBot> {
    const { api, session } = this;
    const { tables } = await this.until('News of a round', (party) => party.round === round);
    const table = tables.find(({ playerIds }) => playerIds.includes(session.player.id));
    if (!table) throw new Failure('desync', 'A round has no seat for a member.');
    return admit(session, () => api.join(session, table.code));
  }

  stop(): void {
    this.stopped.abort();
  }

  private async follow(code: string): Promise<void> {
    try {
      for await (const { party } of this.api.partyEvents(this.session, code, this.stopped.signal)) {
        this.party = { ...this.party, ...party } as Party;
        this.conditions.check();
      }
      throw new Failure('disconnected', 'A party’s stream has ended.');
    } catch (error) {
      this.conditions.fail(error as Error);
    }
  }
}
