import { countsOf } from '../../../common/games/flip/rules.ts';
import type { FlipEvent, FlipSnapshot } from '../../../common/games/flip/types.ts';
import { describeShared } from '../../table/describeShared.ts';
import type { GameClient, LogLine } from '../../table/GameClient.ts';
import { suitOf } from './colours.ts';
import { FlipTable } from './FlipTable.tsx';
import { RulesCard } from './RulesCard.tsx';
import { SeatMark } from './SuitMark.tsx';
import { text } from './strings.ts';

/** Single flips get no log line, because they would flood the chat. */
function describe(event: FlipEvent, players: FlipSnapshot['players']): LogLine | null {
  if (event.type === 'flip') return null;
  if (event.type === 'start') return { text: text().started };
  const line = describeShared(event, players);
  if (event.type === 'forfeit' || event.winners.length === 0) return line;
  const counts = event.counts.flatMap((count, seat) =>
    players[seat]?.out ? [] : `${text().colours[suitOf(seat).name]} ${count}`,
  );
  return { ...line, text: text().counted(counts.join(', ')) };
}

export const flipClient: GameClient = {
  Table: FlipTable,
  Rules: RulesCard,
  SeatMark,
  isOut: (state: FlipSnapshot, seat) => state.players[seat]?.out === true,
  summarize: (state: FlipSnapshot, seat) => ({ score: countsOf(state)[seat] }),
  turnMs: 0,
  describe,
  text,
};
