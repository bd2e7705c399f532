import type { RemoteGame } from '../../remote.ts';
import { defenseBot } from './bot.ts';
import { TICKS_PER_SECOND } from './field.ts';
import { ViewReader } from './snapshot.ts';
import type { Defense, DefenseSnapshot, View } from './types.ts';

/** A map in a live state. */
interface Entries<T> {
  toJSON(): Record<string, T>;
}

const readers = new WeakMap<object, ViewReader>();

function viewOf(state: DefenseSnapshot): View {
  const reader = readers.get(state) ?? new ViewReader();
  readers.set(state, reader);
  const listOf = <T>(map: Record<string, T>): T[] =>
    Object.values((map as object as Entries<T>).toJSON());
  return reader.read(state, listOf(state.towers), listOf(state.monsters));
}

export const remoteDefense: RemoteGame<Defense> = {
  bot: defenseBot,
  viewOf,
  race: {
    fastestMs: 100,
    // Each follows from a move that was still on its way.
    refusals: ['not_playing', 'no_gold', 'on_tower', 'stale_level', 'max_level', 'no_break'],
    playedMs: ({ tick }) => (tick * 1000) / TICKS_PER_SECOND,
  },
  givesUp: true,
};
