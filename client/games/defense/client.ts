import type { DefenseEvent, DefenseSnapshot } from '../../../common/games/defense/types.ts';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import type { GameClient, LogLine } from '../../table/GameClient.ts';
import { DefenseTable } from './DefenseTable.tsx';
import { RulesCard } from './RulesCard.tsx';
import { RunRewards } from './RunRewards.tsx';
import { aboutMonster, aboutTower, text } from './strings.ts';

function describe(event: DefenseEvent, [player]: Player[]): LogLine | null {
  const { log } = text();
  switch (event.type) {
    case 'start':
      return { text: log.start(nameOf(player as Player)) };
    case 'stage':
      return { text: '', accent: { text: log.stage(event.stage), color: 'var(--text)' } };
    case 'cleared':
      return { text: log.cleared(event.stage, event.gold) };
    case 'breach':
      return {
        text: log.breach(aboutMonster(event.kind).name),
        accent: { text: log.left(event.houseHp), color: 'var(--danger-text)' },
      };
    case 'build':
      return { text: log.build(aboutTower(event.kind).name) };
    case 'upgrade':
      return { text: log.upgrade(aboutTower(event.kind).name, event.level) };
    case 'sell':
      return { text: log.sell(aboutTower(event.kind).name, event.gold) };
    case 'forfeit':
      return null;
    case 'end':
      return {
        text: '',
        accent: { text: log.end(event.score), color: 'var(--brass)' },
      };
  }
}

export const defenseClient: GameClient = {
  Table: DefenseTable,
  Rules: RulesCard,
  Finish: RunRewards,
  summarize: ({ houseHp, score }: DefenseSnapshot) => ({ hearts: houseHp, score }),
  turnMs: 0,
  describe,
  text,
};
