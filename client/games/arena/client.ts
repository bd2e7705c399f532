import { DUEL } from '../../../common/games/arena/catalog.ts';
import type {
  ArenaEvent,
  ArenaSnapshot,
  Effect,
  EffectEvent,
} from '../../../common/games/arena/types.ts';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import { describeShared } from '../../table/describeShared.ts';
import type { GameClient, LogLine } from '../../table/GameClient.ts';
import { ArenaTable } from './ArenaTable.tsx';
import { DuelRewards } from './DuelRewards.tsx';
import { EFFECT_LOOKS } from './icons.ts';
import { skillName } from './names.ts';
import { RulesCard } from './RulesCard.tsx';
import { stocks } from './stocks.ts';
import { text } from './strings.ts';

function outcomeOf(event: EffectEvent): [words: string, look: Effect['type']] {
  const { log, resisted, losesTurn } = text();
  const { amount, after } = event;
  switch (event.type) {
    case 'damage':
      return [log.damage(amount, event.absorbed, after.hp), 'damage'];
    case 'heal':
      return [log.heal(amount, after.hp), 'heal'];
    case 'guard':
    case 'poison':
      return [log[event.type](amount), event.type];
    case 'poisoned':
      return [log.poisoned(amount, after.hp), 'poison'];
    case 'stun':
      return [amount > 0 ? log.stun : resisted, 'stun'];
    case 'stunned':
      return [losesTurn, 'stun'];
  }
}

function describe(event: ArenaEvent, players: Player[]): LogLine {
  const { log } = text();
  if (event.type === 'end' || event.type === 'forfeit') return describeShared(event, players);
  const { seat } = event;
  const name = nameOf(players[seat] as Player);
  if (event.type === 'skill') return { text: log.skill(name, skillName(event.skill)) };
  if ('amount' in event) {
    const [words, look] = outcomeOf(event);
    return { text: `${name}:`, accent: { text: words, color: EFFECT_LOOKS[look].color } };
  }
  return event.type === 'toss'
    ? describeShared({ type: 'toss', seat }, players)
    : { text: log[event.type](name) };
}

export const arenaClient: GameClient = {
  Table: ArenaTable,
  Rules: RulesCard,
  Finish: DuelRewards,
  summarize: ({ players, activeSeat }: ArenaSnapshot, seat) => ({
    hearts: players[seat]?.hp,
    hasTurn: seat === activeSeat,
  }),
  stocks,
  turnMs: DUEL.turnMs,
  describe,
  text,
};
