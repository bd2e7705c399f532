import type { EndEvent, ForfeitEvent } from '../../common/endings.ts';
import type { Player } from '../../common/wire.ts';
import { nameOf } from '../strings.ts';
import type { LogLine } from './GameClient.ts';
import { text } from './strings.ts';

type SharedEvent = { type: 'toss'; seat: number } | ForfeitEvent | EndEvent;

/** The log's line for an event that several games have. */
export function describeShared(event: SharedEvent, players: Player[]): LogLine {
  const name = (seat: number): string => nameOf(players[seat] as Player);
  if (event.type === 'toss') return { text: text().wonToss(name(event.seat)) };
  if (event.type === 'forfeit') return { text: text().endings[event.cause](name(event.seat)) };
  if (event.ending === 'abandoned') return { text: text().endings.abandoned('') };
  if (event.winners.length === 0) return { text: text().drawn };
  return {
    text: '',
    accent: { text: text().hasWon(event.winners.map(name)), color: 'var(--brass)' },
  };
}
