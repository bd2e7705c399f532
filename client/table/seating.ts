// What a table's state says about its seats. The server decides; this only picks what to show.
import { type Character, characterOf, isHouse } from '../../common/house.ts';
import type { TableSnapshot } from '../../common/tableState.ts';
import type { Player } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { me } from '../session.ts';
import type { Frame } from './Playback.ts';

export function seatedAt<Seat extends Player>({ players }: { players: Seat[] }): Seat[] {
  return players.filter(({ id }) => id);
}

export function isForGroups(game: string): boolean {
  return gameEntry(game).seats.max > 2;
}

/** Whether the viewer runs this table. A quick match and a party's table have no host. */
export function isHost({ frame }: { frame: Frame }): boolean {
  return frame.state.hostId === me.value?.id && !frame.state.quick && !frame.state.party;
}

/** The opponent at a table of a ladder. */
export function characterAt({ players }: TableSnapshot): Character | undefined {
  return players.map(characterOf).find(Boolean);
}

/** Whether a newcomer would get a seat. */
export function hasFreeSeat(state: TableSnapshot, game: string): boolean {
  const { players, phase, quick, party } = state;
  if (quick || party || characterAt(state) || phase === 'playing') return false;
  if (players.some(({ id }) => !id)) return true;
  const isOpen = phase === 'over' || players.filter((player) => !isHouse(player)).length === 1;
  return (
    isOpen && players.length < gameEntry(game).seats.max && players.some(({ ready }) => !ready)
  );
}

/** Whether the host has closed the free seats, and the match only waits for people to get ready. */
export function areSeatsClosed(state: TableSnapshot, game: string): boolean {
  const isShort = state.players.length < gameEntry(game).seats.max;
  return state.phase === 'waiting' && !state.quick && isShort && !hasFreeSeat(state, game);
}
