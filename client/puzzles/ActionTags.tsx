import type { VNode } from 'preact';
import type { Answer } from './PuzzleClient.ts';
import { text } from './strings.ts';

/** Says which of a solution's actions this is. */
export function ActionTags({
  action,
  solution,
  played,
}: Omit<Answer, 'state'> & { action: string }): VNode {
  return (
    <>
      {action === solution.best && <small class="tag is-best">★ {text().best}</small>}{' '}
      {action === solution.action && <small class="tag is-yours">{text().yours}</small>}{' '}
      {action === played && <small class="tag">{text().played}</small>}
    </>
  );
}
