import { notationOf, tilesIn } from '../../../common/games/monorail/notation.ts';
import { SETUP } from '../../../common/games/monorail/setup.ts';
import { isLine } from '../../../common/games/monorail/track.ts';
import type { MonorailEvent, MonorailSnapshot } from '../../../common/games/monorail/types.ts';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import { describeShared } from '../../table/describeShared.ts';
import type { GameClient, LogLine } from '../../table/GameClient.ts';
import { FinalTrack } from './FinalTrack.tsx';
import { glyphOf } from './faces.ts';
import { MonorailTable } from './MonorailTable.tsx';
import { RulesCard } from './RulesCard.tsx';
import { text } from './strings.ts';

/** Each tile's face, and where the first one lies. */
function describeTiles(action: string): string {
  const tiles = tilesIn(action);
  const [first, second] = tiles;
  if (!first || tiles.length > SETUP.tilesPerTurn || !isLine(tiles))
    return text().manyTiles(tiles.length);
  const way = second && (second.y === first.y ? 'right' : 'down');
  return text().tilesFrom(tiles.map(({ track }) => glyphOf(track)).join(' '), first, way);
}

function describe(event: MonorailEvent, players: Player[]): LogLine {
  const { log } = text();
  const name = (seat: number): string => nameOf(players[seat] as Player);
  if (event.type === 'declare') return { text: log.declare(name(event.seat)) };
  if (event.type !== 'lay') return describeShared(event, players);
  return { text: log.lay(name(event.seat), describeTiles(notationOf(event.tiles))) };
}

export const monorailClient: GameClient = {
  Table: MonorailTable,
  Rules: RulesCard,
  Finish: FinalTrack,
  summarize: ({ activeSeat }: MonorailSnapshot, seat) => ({ hasTurn: seat === activeSeat }),
  turnMs: SETUP.turnMs,
  describe,
  actionName: (action) => (action === 'declare' ? text().declare.action : describeTiles(action)),
  text,
};
