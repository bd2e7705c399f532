// Players' names, marked so that a browser's translation leaves them as they are.
import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { nameOf } from '../strings.ts';

type Named = Pick<Player, 'id' | 'name'>;

/** One name on one line. Where it has to be cut, its tooltip has the rest. */
export function Name({ player }: { player: Named }): VNode {
  return (
    <span class="one-line" translate={false} title={nameOf(player)}>
      {nameOf(player)}
    </span>
  );
}

/** A sentence that may mention some of these players. */
export function WithNames({ text, players }: { text: string; players: Named[] }): VNode {
  const names = players
    .map(nameOf)
    .filter(Boolean)
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // A name that is only part of a Latin word, as Al is of All, is not matched.
  const mention = new RegExp(`(?<![A-Za-z])(${names.join('|')})(?![A-Za-z])`);
  const parts = names.length > 0 ? text.split(mention) : [text];
  return (
    <span>
      {parts.map((part, at) =>
        at % 2 === 1 ? (
          <span key={at} translate={false}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </span>
  );
}
