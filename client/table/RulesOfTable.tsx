import type { VNode } from 'preact';
import type { TableProps } from './TableSession.ts';

/** The game's rules card, for this table's clock and options. */
export function RulesOfTable({ frame, client }: TableProps): VNode {
  const { clockFactor, options, party } = frame.state;
  return (
    <client.Rules
      turnMs={client.turnMs * clockFactor}
      options={JSON.parse(options)}
      hasRewards={!party}
    />
  );
}
