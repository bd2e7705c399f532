import { randomUUID } from 'node:crypto';
import { SIZES } from '../../common/limits.ts';
import { cleanChat } from '../../common/text.ts';
import type { ChatLine, Player } from '../../common/wire.ts';

export class Chat {
  readonly history: ChatLine[] = [];

  say(speaker: Player, seat: number, typed: string): ChatLine {
    const text = cleanChat(typed);
    const { id: playerId, name, avatar, account } = speaker;
    const line = { id: randomUUID(), playerId, name, avatar, account, seat, text };
    this.history.push(line);
    if (this.history.length > SIZES.chatHistoryLines) this.history.shift();
    return line;
  }
}
