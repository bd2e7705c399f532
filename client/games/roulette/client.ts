import { enemyOf } from '../../../common/games/roulette/seats.ts';
import { SETUP } from '../../../common/games/roulette/setup.ts';
import type { RouletteSnapshot } from '../../../common/games/roulette/types.ts';
import { describeAim } from '../../revolver/describeAim.ts';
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
  summarize: ({ players, activeSeat }: RouletteSnapshot, seat) => ({
    hearts: players[seat]?.hp,
    hasTurn: seat === activeSeat,
  }),
  describeTurn({ players, activeSeat }: RouletteSnapshot): string | null {
    const target = players[activeSeat]?.aim === 'self' ? activeSeat : enemyOf(activeSeat);
    return describeAim(players[activeSeat], players[target]);
  },
  turnMs: SETUP.turnMs,
  describe,
  actionName: (action) => (text().actions as Record<string, string>)[action],
  text,
};
