import type { VNode } from 'preact';
import { matchPath } from '../paths.ts';
import { markSeen } from './seenMistakes.ts';
import { text } from './strings.ts';

interface Props {
  matchId: string;
  count: number;
  /** The steps whose best move the review keeps back. */
  hidden: number[];
}

/** Leads to the viewer's costly decisions as puzzles. */
export function RetryOffer({ matchId, count, hidden }: Props): VNode {
  return (
    <div class="retry-offer button-row">
      <a
        class={`button ${hidden.length > 0 ? 'is-brass' : ''}`}
        href={matchPath(matchId, 'mistakes')}
      >
        {text().retry(count)}
      </a>
      {hidden.length > 0 && (
        <button type="button" class="button" onClick={() => markSeen(matchId, hidden)}>
          {text().showAnswers}
        </button>
      )}
    </div>
  );
}
