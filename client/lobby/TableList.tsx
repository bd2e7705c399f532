import chair from 'game-icons/wooden-chair';
import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import type { ListedTable } from '../../common/wire.ts';
import { GAMES_ON_OFFER, gameEntry } from '../games/index.ts';
import { BASE_PATH, tablePath } from '../paths.ts';
import { nameOf, text as shared } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { GameTabs } from '../ui/GameTabs.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Empty, Failed, Loading } from '../ui/States.tsx';
import { text } from './strings.ts';
import { useListing } from './useListing.ts';

function statusOf({ phase, players, seats, spectators }: ListedTable): string {
  const ratings = players.map(({ rating }) => rating).filter(Boolean);
  const progress = phase === 'playing' ? text().playing : text().starting;
  return [
    ratings.length === players.length && ratings.join(' – '),
    players.length < seats ? text().waiting : progress,
    spectators > 0 && text().watching(spectators),
  ]
    .filter(Boolean)
    .join(' · ');
}

function TableRow({ table }: { table: ListedTable }): VNode {
  const hasRoom = table.players.length < table.seats;
  return (
    <li>
      <Icon path={gameEntry(table.game).icon} color="var(--brass)" />
      <span class="faces">
        {table.players.map((player) => (
          <Avatar key={player.id} player={player} />
        ))}
      </span>
      <span class="table-words">
        <span class="one-line">{table.players.map(nameOf).join(text().versus)}</span>
        <small class="quiet one-line">
          {table.players.some((player) => player.bot) && <span class="tag">{shared().bot}</span>}{' '}
          {statusOf(table)}
        </small>
      </span>
      <a class="button" href={`${tablePath(table.code)}${hasRoom ? '' : '?watch'}`}>
        {hasRoom ? text().join : text().watch}
      </a>
    </li>
  );
}

export function TableList(): VNode {
  const { query } = useRoute();
  const game = GAMES_ON_OFFER.find((name) => name === query.game);
  const listing = useListing(game);
  const { tables = [], total = 0, online = 0 } = typeof listing === 'string' ? {} : listing;
  return (
    <section class="panel list table-list">
      <header>
        <h2>{text().tables}</h2>
        {online > 0 && <small class="quiet">{text().online(online)}</small>}
        <GameTabs
          withAll
          current={game}
          hrefOf={(name) => `${BASE_PATH}${name ? `?game=${name}` : ''}`}
        />
      </header>
      {listing === 'loading' && <Loading rows={3} />}
      {listing === 'offline' && <Failed message={text().offline} />}
      {typeof listing !== 'string' && total === 0 && <Empty icon={chair} message={text().empty} />}
      <ul>
        {tables.map((table) => (
          <TableRow key={table.code} table={table} />
        ))}
      </ul>
      {total > tables.length && (
        <p class="more-tables quiet">{text().more(total - tables.length)}</p>
      )}
    </section>
  );
}
