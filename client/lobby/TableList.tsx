import type { VNode } from 'preact';
import type { ListedTable } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { tablePath } from '../paths.ts';
import { nameOf, text as shared } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Icon } from '../ui/Icon.tsx';
import { text } from './strings.ts';
import { useListing } from './useListing.ts';

function statusOf({ phase, players, seats }: ListedTable): string {
  if (players.length < seats) return text().waiting;
  return phase === 'playing' ? text().playing : text().starting;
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
      <span class="one-line">{table.players.map(nameOf).join(text().versus)}</span>
      {table.players.some((player) => player.bot) && <span class="tag">{shared().bot}</span>}
      <small class="quiet">{statusOf(table)}</small>
      <a class="button" href={`${tablePath(table.code)}${hasRoom ? '' : '?watch'}`}>
        {hasRoom ? text().join : text().watch}
      </a>
    </li>
  );
}

export function TableList(): VNode {
  const listing = useListing();
  const tables = typeof listing === 'string' ? [] : listing.tables;
  return (
    <section class="panel table-list">
      <header>
        <h2>{text().tables}</h2>
        {typeof listing !== 'string' && (
          <small class="quiet">{text().tableCount(listing.total)}</small>
        )}
      </header>
      {tables.length === 0 && (
        <p class="no-tables quiet">{text()[typeof listing === 'string' ? listing : 'empty']}</p>
      )}
      <ul>
        {tables.map((table) => (
          <TableRow key={table.code} table={table} />
        ))}
      </ul>
    </section>
  );
}
