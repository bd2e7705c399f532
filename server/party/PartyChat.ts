import { v7 as timeOrderedId } from 'uuid';
import { Refusal } from '../../common/refusals.ts';
import type { ChatLine, Player } from '../../common/wire.ts';
import type { RateLimits } from '../base/RateLimits.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { PartyStore } from '../storage/PartyStore.ts';
import { type Chat, chatLine } from '../table/Chat.ts';

type Listener = (line: ChatLine) => void;

interface Dependencies {
  store: PartyStore;
  cluster: Cluster;
  rates: RateLimits;
}

/** Each party's one chat, which its page and all of its tables share, on every server. */
export class PartyChat {
  private readonly listeners = new Map<string, Set<Listener>>();

  constructor(private readonly deps: Dependencies) {
    deps.cluster.on('partyChat', ({ code, line }) => {
      for (const listener of this.listeners.get(code) ?? []) listener(line);
    });
  }

  of(code: string): Chat {
    return {
      say: (speaker, typed) => this.say(code, speaker, typed),
      history: () => this.history(code),
      listen: (listener) => this.listen(code, listener),
    };
  }

  private async say(code: string, speaker: Player, typed: string): Promise<void> {
    const { store, cluster, rates } = this.deps;
    const line = chatLine(timeOrderedId(), speaker, typed);
    if (!(await store.hasMember(code, speaker.id))) throw new Refusal('not_member');
    await rates.spend('partyLinesPerMember', `${code} ${speaker.id}`);
    await rates.spend('chatLinesPerParty', code);
    await store.addChat(code, line.id, speaker.id, line.text);
    cluster.tell('partyChat', { code, line });
  }

  private async history(code: string): Promise<ChatLine[]> {
    const lines = await this.deps.store.chatOf(code);
    return lines.map(({ id, speaker, text }) => chatLine(id, speaker, text));
  }

  private listen(code: string, listener: Listener): () => void {
    const own = this.listeners.get(code) ?? new Set();
    this.listeners.set(code, own.add(listener));
    return () => {
      if (own.delete(listener) && own.size === 0) this.listeners.delete(code);
    };
  }
}
