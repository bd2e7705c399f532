import { gameEntry } from '../games/index.ts';
import { presetOf } from '../games/presets.ts';
import { text } from './strings.ts';

/** What a table is set to, in a word or two; null in a game without presets. */
export function presetName({ game, options }: { game: string; options: object }): string | null {
  const presets = gameEntry(game).presets?.();
  return presets ? (presetOf(presets, options)?.name ?? text().customOptions) : null;
}
