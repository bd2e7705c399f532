import { SETUP } from '../../../common/games/standoff/setup.ts';
import type { StandoffSnapshot } from '../../../common/games/standoff/types.ts';
import { describeAim } from '../../revolver/describeAim.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { describe } from './describe.ts';
import { describeOptions, OptionFields } from './OptionFields.tsx';
import { presets } from './presets.ts';
import { RulesCard } from './RulesCard.tsx';
import { StandoffTable } from './StandoffTable.tsx';
import { text } from './strings.ts';

export const standoffClient: GameClient = {
  Table: StandoffTable,
  Rules: RulesCard,
  options: { Fields: OptionFields, describe: describeOptions, presets, isPublic: true },
  isOut: (state: StandoffSnapshot, seat) => state.players[seat]?.hp === 0,
  summarize: ({ players, activeSeat }: StandoffSnapshot, seat) => ({
    hearts: players[seat]?.hp,
    hasTurn: seat === activeSeat,
  }),
  describeTurn: ({ players, activeSeat, aim }: StandoffSnapshot) =>
    describeAim(players[activeSeat], players[aim]),
  turnMs: SETUP.turnMs,
  describe,
  text,
};
