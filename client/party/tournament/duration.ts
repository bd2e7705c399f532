import type { Party } from '../../../common/party/wire.ts';
import type { TournamentInfo } from '../../../common/tournament/wire.ts';
import { gameEntry } from '../../games/index.ts';
import { text as partyText } from '../pageStrings.ts';
import { terms } from './names.ts';

const PAUSE_MINUTES = 0.5;

export function matchMinutes(game: string): number | undefined {
  return gameEntry(game).minutes?.(2);
}

export function hasOnlyBots({ members }: Party): boolean {
  const playing = members.filter(({ status }) => status === 'playing');
  return playing.length > 0 && playing.every(({ bot }) => bot);
}

/** "5 rounds · about 20 min". Bots play at a pace of their own, so they get no minutes. */
export function describeLength(
  party: Party,
  { game, bestOf, rounds }: Pick<TournamentInfo, 'game' | 'bestOf' | 'rounds'>,
): string {
  const match = matchMinutes(game);
  if (!match || hasOnlyBots(party)) return terms().rounds(rounds);
  // A round waits for its slowest table, which plays every match and takes half a match more.
  const minutes = rounds * (match * (bestOf + 0.5) + PAUSE_MINUTES);
  const step = minutes > 15 ? 5 : 1;
  return `${terms().rounds(rounds)} · ${partyText().minutes(step * Math.round(minutes / step))}`;
}
