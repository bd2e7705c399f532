import type { CardEvent, Secret, StandoffEvent } from '../../../common/games/standoff/types.ts';
import { atSeat } from '../../../common/turns.ts';
import type { Player } from '../../../common/wire.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { nameOf } from '../../strings.ts';
import { describeShared } from '../../table/describeShared.ts';
import type { LogLine } from '../../table/GameClient.ts';
import { text as sharedText } from '../../table/strings.ts';
import { text } from './strings.ts';
import { tableText } from './tableStrings.ts';

const DANGER = 'var(--danger-text)';
const CALM = 'var(--calm)';

function roundAccent(isLive: boolean): LogLine['accent'] {
  return { text: revolverText()[isLive ? 'live' : 'blank'], color: isLive ? DANGER : CALM };
}

function describeCard(event: CardEvent, name: (seat: number) => string): LogLine {
  const { log } = tableText();
  const player = name(event.seat);
  if (event.card === 'steal') return { text: log.steal(player, name(event.target)) };
  if (event.card === 'eject') return { text: log.eject(player), accent: roundAccent(event.live) };
  return { text: log.played[event.card](player) };
}

/** An event as a line of the game log, which the live region also speaks. A replay adds what was secret. */
export function describe(
  event: StandoffEvent,
  players: Player[],
  secrets: (Secret | null)[] = [],
): LogLine | null {
  const { log, says, lie, truth } = tableText();
  const shared = revolverText().log;
  const { cards } = text();
  const name = (seat: number): string => nameOf(atSeat(players, seat));

  switch (event.type) {
    case 'deal':
    case 'draw':
      return null;
    case 'first':
      return { text: `${sharedText().goesFirst(name(event.seat))}.` };
    case 'load':
      return { text: shared.load(event.liveLeft, event.blankLeft) };
    case 'timeout':
      return { text: shared.timeout(name(event.seat)) };
    case 'card':
      return describeCard(event, name);
    case 'faceDown': {
      const laid = secrets[event.seat]?.faceDown;
      const accent = laid ? { text: cards[laid].name, color: CALM } : undefined;
      return { text: log.faceDown(name(event.seat)), accent };
    }
    case 'shot': {
      const [shooter, target] = [name(event.seat), name(event.target)];
      const shot =
        event.seat === event.target ? shared.shotSelf(shooter) : shared.shot(shooter, target);
      return { text: shot, accent: roundAccent(event.live) };
    }
    case 'reveal': {
      const { card, seat, cause } = event;
      const works = cause === 'shot' && (card === 'vest' || card === 'mirror');
      return { text: works ? log[card](name(seat)) : log.reveal(name(seat), cards[card].name) };
    }
    case 'hit':
      return {
        text: event.held
          ? log.held(name(event.seat))
          : log.hit(name(event.seat), event.damage, event.hp),
      };
    case 'out':
      return { text: log[event.ghost ? 'ghost' : 'out'](name(event.seat)) };
    case 'whisper': {
      const next = secrets[event.seat]?.next;
      const verdict =
        next === event.says ? { text: truth, color: CALM } : { text: lie, color: DANGER };
      return {
        text: log.whisper(name(event.seat), says[event.says]),
        accent: next ? verdict : undefined,
      };
    }
    case 'leech':
    case 'return':
    case 'ghostLeft':
      return { text: log[event.type](name(event.seat)) };
    default:
      return describeShared(event, players);
  }
}
