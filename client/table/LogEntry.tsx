import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { WithNames } from '../ui/Name.tsx';
import type { LogLine } from './GameClient.ts';

interface Props {
  line: LogLine | null;
  /** The players whom the line may name. */
  players?: Pick<Player, 'id' | 'name'>[];
}

export function LogEntry({ line, players = [] }: Props): VNode | null {
  if (!line) return null;
  return (
    <p class="logged">
      <WithNames text={line.text} players={players} />{' '}
      {line.accent && (
        <strong style={{ color: line.accent.color }}>
          <WithNames text={line.accent.text} players={players} />
        </strong>
      )}
    </p>
  );
}
