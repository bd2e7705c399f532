import type { VNode } from 'preact';
import type { LogLine } from './GameClient.ts';

export function LogEntry({ line }: { line: LogLine | null }): VNode | null {
  if (!line) return null;
  return (
    <p class="logged">
      {line.text}{' '}
      {line.accent && <strong style={{ color: line.accent.color }}>{line.accent.text}</strong>}
    </p>
  );
}
