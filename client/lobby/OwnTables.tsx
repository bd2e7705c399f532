import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { tablePath } from '../paths.ts';
import { me } from '../session.ts';
import { nameOf } from '../strings.ts';
import { useSecondsLeft } from '../table/useSecondsLeft.ts';
import { GameIcon } from '../ui/GameIcon.tsx';
import { WithNames } from '../ui/Name.tsx';
import { text } from './strings.ts';
import { type SeatAway, seatsAway } from './useOwnTables.ts';

/** In a group the player may be out already, so the match is not called theirs. */
function unfinished(game: string, others: Player[]): string {
  const { seats, text: about } = gameEntry(game);
  if (seats.max > 2) return text().groupUnfinished(about().title);
  return others[0] ? text().unfinished(nameOf(others[0])) : text().ownUnfinished(about().title);
}

function OwnTable({ table }: { table: SeatAway }): VNode {
  const { code, game, phase, players, waitMs, at } = table;
  const seconds = useSecondsLeft(waitMs, at);
  const isPlaying = phase === 'playing';
  const others = players.filter(({ id }) => id !== me.value?.id);
  const kept = seconds ? text().seatKeptFor(code, Math.ceil(seconds / 60)) : text().seatKept(code);
  return (
    <section class="panel own-table">
      <GameIcon game={game} />
      <p>
        <WithNames
          text={isPlaying ? unfinished(game, others) : kept}
          players={[...others, { id: '', name: code }]}
        />
      </p>
      <a class={`button ${isPlaying ? 'is-brass' : ''}`} href={tablePath(code)}>
        {isPlaying ? text().backToMatch : text().backToTable}
      </a>
    </section>
  );
}

/** Leads a player back to an unfinished match, or to a seat that is being kept for them. */
export function OwnTables({ only }: { only?: string }): VNode {
  const tables = seatsAway.value.filter(({ game, party }) => !party && game === (only ?? game));
  return (
    <>
      {tables.map((table) => (
        <OwnTable key={table.code} table={table} />
      ))}
    </>
  );
}
