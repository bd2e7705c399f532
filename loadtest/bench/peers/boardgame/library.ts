// boardgame.io is installed only for the benchmark, so the parts of it that are used are typed here.
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import type { Peek, PlayerMove, View } from '../../../../common/games/roulette/types.ts';

/** What `playerView` leaves of the game's state. */
export interface Shown {
  step: number;
  playing: boolean;
  view: View;
  peek: Peek | null;
}

export interface GameClient {
  moves: { play(move: PlayerMove): void; rematch(): void };
  getState(): { G: Shown; ctx: { currentPlayer: string } } | null;
  subscribe(listener: () => void): void;
  start(): void;
  stop(): void;
}

interface Entries {
  server: { Server(options: object): { run(options: object): Promise<{ appServer: Server }> } };
  client: { Client(options: object): GameClient };
  multiplayer: { SocketIO(options: object): unknown };
  core: { INVALID_MOVE: string };
}

/** Its entries are CommonJS folders, which `import` cannot load. */
export function boardgameIo<Name extends keyof Entries>(entry: Name): Entries[Name] {
  return createRequire(import.meta.url)(`boardgame.io/${entry}`);
}
