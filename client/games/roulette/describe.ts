import { enemyOf } from '../../../common/games/roulette/seats.ts';
import type { RouletteEvent } from '../../../common/games/roulette/types.ts';
import { atSeat } from '../../../common/turns.ts';
import type { Player } from '../../../common/wire.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { nameOf } from '../../strings.ts';
import { describeShared } from '../../table/describeShared.ts';
import type { LogLine } from '../../table/GameClient.ts';
import { text } from './strings.ts';

/** An event as a line of the game log, which the live region also speaks. */
export function describe(event: RouletteEvent, players: Player[]): LogLine | null {
  const { log, items } = text();
  const name = (seat: number): string => nameOf(atSeat(players, seat));

  switch (event.type) {
    case 'aim':
      return null;
    case 'timeout':
      return { text: revolverText().log.timeout(name(event.seat)) };
    case 'load':
      return { text: revolverText().log.load(event.liveLeft, event.blankLeft) };
    case 'deal': {
      // A slot's number is its key, for a player who only hears the log.
      const dealt = event.items
        .map(({ item, slot }) => `${items[item].name} (${slot + 1})`)
        .join(', ');
      return dealt ? { text: log.deal(name(event.seat), dealt) } : null;
    }
    case 'item':
      return { text: log[event.item](name(event.seat)) };
    case 'shot': {
      const shooter = name(event.seat);
      return {
        text:
          event.target === 'self'
            ? revolverText().log.shotSelf(shooter)
            : revolverText().log.shot(shooter, name(enemyOf(event.seat))),
        accent: event.live
          ? { text: log.hit(event.damage, event.hp), color: 'var(--danger-text)' }
          : { text: revolverText().blank, color: 'var(--calm)' },
      };
    }
    default:
      return describeShared(event, players);
  }
}
