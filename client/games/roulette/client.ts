import { SETUP } from '../../../common/games/roulette/setup.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { describe } from './describe.ts';
import { describeOptions, OptionFields } from './OptionFields.tsx';
import { RouletteTable } from './RouletteTable.tsx';
import { RulesCard } from './RulesCard.tsx';
import { text } from './strings.ts';

export const rouletteClient: GameClient = {
  Table: RouletteTable,
  Rules: RulesCard,
  options: { Fields: OptionFields, describe: describeOptions },
  turnMs: SETUP.turnMs,
  describe,
  actionName: (action) => (text().actions as Record<string, string>)[action],
  text,
};
