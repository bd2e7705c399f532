import { expect, test } from 'vitest';
import { tilesIn } from '../../../common/games/monorail/notation.ts';
import { isOneLoop } from '../../../common/games/monorail/track.ts';
import { useServer } from '../../testing/harness.ts';

const server = useServer();

test.each(['surrender', 'timeout'])(
  'a review names a %s, and the tiles that would have won',
  async (cause) => {
    const { mina, joon } = await server.duel({ game: 'monorail' });
    const [caller, builder] = mina.state.activeSeat === 0 ? [mina, joon] : [joon, mina];
    await caller.ask('declare', { turn: 1 });
    await (cause === 'timeout' ? server.advance(180_000) : builder.ask('surrender'));
    const { matchId, tiles } = await mina.catchUp();
    const last = (await server.api(`/api/matches/${matchId}/review`)).body.decisions.at(-1);
    expect(last).toMatchObject({ action: 'forfeit', best: 'playOn', cost: 1, cause });
    expect(isOneLoop([...tiles, ...tilesIn(last.bestMove)])).toBe(true);
  },
);
