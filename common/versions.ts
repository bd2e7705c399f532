import type { Game, GameVersion, Rules } from './rules.ts';

type Versions = Pick<Game, 'rules' | 'formats' | 'olderVersions'>;

export function findVersion(game: Versions, version: number): GameVersion | undefined {
  return [game, ...(game.olderVersions ?? [])].find(({ rules }) => rules.version === version);
}

/** The rules that a stored match was played under. Any others would replay it wrongly. */
export function rulesIn(game: Versions, version: number): Rules {
  const found = findVersion(game, version);
  if (!found) throw new Error(`This game has no version ${version} of its rules.`);
  return found.rules;
}
