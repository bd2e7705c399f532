import { remoteArena } from '../common/games/arena/remote.ts';
import { remoteDefense } from '../common/games/defense/remote.ts';
import { remoteFlip } from '../common/games/flip/remote.ts';
import type { GameName } from '../common/games/index.ts';
import { remoteMonorail } from '../common/games/monorail/remote.ts';
import { remoteRoulette } from '../common/games/roulette/remote.ts';
import type { RemoteGame } from '../common/remote.ts';

export const REMOTE_GAMES: Record<GameName, RemoteGame> = {
  roulette: remoteRoulette,
  flip: remoteFlip,
  monorail: remoteMonorail,
  defense: remoteDefense,
  arena: remoteArena,
};
