import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OwnTable } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { tablePath } from '../paths.ts';
import { callAsPlayer, me } from '../session.ts';
import { nameOf } from '../strings.ts';
import { GameIcon } from '../ui/GameIcon.tsx';
import { justLeft } from './justLeft.ts';
import { text } from './strings.ts';

const REFRESH_MS = 5000;

/** Asks again for as long as there is a table to follow, or no answer. */
function useOwnTables(playerId: string | undefined): OwnTable[] {
  const [answer, setAnswer] = useState<{ tables: OwnTable[] | null }>();

  useEffect(() => {
    if (!playerId || answer?.tables?.length === 0) return;
    const ask = (): Promise<void> =>
      callAsPlayer<{ tables: OwnTable[] }>('me/tables').then(setAnswer, () =>
        setAnswer({ tables: null }),
      );
    const timer = setTimeout(ask, answer ? REFRESH_MS : 0);
    return () => clearTimeout(timer);
  }, [playerId, answer]);

  return answer?.tables ?? [];
}

/** Leads a player back to an unfinished match, or to a seat that is being kept for them. */
export function OwnTables({ only }: { only?: string }): VNode {
  const myId = me.value?.id;
  const tables = useOwnTables(myId).filter(
    ({ code, game }) => code !== justLeft.value && game === (only ?? game),
  );
  return (
    <>
      {tables.map(({ code, game, phase, players }) => {
        const isPlaying = phase === 'playing';
        const others = players.filter(({ id }) => id !== myId).map(nameOf);
        const unfinished =
          others.length > 0
            ? text().unfinished(others.join(', '))
            : text().ownUnfinished(gameEntry(game).text().title);
        return (
          <section key={code} class="panel own-table">
            <GameIcon game={game} />
            <p>{isPlaying ? unfinished : text().seatKept(code)}</p>
            <a class={`button ${isPlaying ? 'is-brass' : ''}`} href={tablePath(code)}>
              {isPlaying ? text().backToMatch : text().backToTable}
            </a>
          </section>
        );
      })}
    </>
  );
}
