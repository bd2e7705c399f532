import { SETUP } from '../../../common/games/standoff/setup.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { describe } from './describe.ts';
import { RulesCard } from './RulesCard.tsx';
import { StandoffTable } from './StandoffTable.tsx';
import { text } from './strings.ts';

export const standoffClient: GameClient = {
  Table: StandoffTable,
  Rules: RulesCard,
  turnMs: SETUP.turnMs,
  describe,
  text,
};
