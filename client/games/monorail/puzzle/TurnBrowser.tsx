import './turnBrowser.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { tilesIn } from '../../../../common/games/monorail/notation.ts';
import type { Why } from '../../../../common/games/monorail/puzzle.ts';
import type { State } from '../../../../common/games/monorail/types.ts';
import type { Advice, Decision } from '../../../../common/review.ts';
import { localize } from '../../../language.ts';
import type { PracticeTable } from '../../../practice/PracticeTable.ts';
import { ActionTags } from '../../../puzzles/ActionTags.tsx';
import type { Answer } from '../../../puzzles/PuzzleClient.ts';
import { StepButton } from '../../../puzzles/StepButton.tsx';
import { useKeys } from '../../../table/keys.ts';
import { monorailClient } from '../client.ts';

const text = localize(
  {
    previous: 'Previous turn',
    next: 'Next turn',
    wins: 'Wins',
    loses: 'Loses',
    tempting: 'tempting',
    reply: 'The dashed tiles are your opponent’s winning reply.',
    othersLose: 'Any turn that is not listed loses.',
    othersUnknown: 'There are too many turns to list them all.',
  },
  {
    previous: '이전 수',
    next: '다음 수',
    wins: '승리',
    loses: '패배',
    tempting: '솔깃한 수',
    reply: '점선 타일은 상대가 이기는 응수입니다.',
    othersLose: '목록에 없는 수는 모두 집니다.',
    othersUnknown: '둘 수 있는 수가 많아 일부만 보여 드립니다.',
  },
);

type Props = Answer<State, Why> & { table: PracticeTable };

/** The board draws a best action that wins dashed, and an action with a cost edged in red. */
function adviceFor(action: string, wins: boolean, reply: string): Advice & Partial<Decision> {
  const best = wins ? action : reply;
  return { best, chances: { [best]: 1 }, action, cost: wins ? 0 : 1 };
}

/** Shows a solution's turns on the board, one at a time. */
export function TurnBrowser({ solution, played, table }: Props): VNode {
  const { best, chances, why } = solution;
  const forced = why?.type === 'forcesWin' ? why : null;
  const first = [best, solution.action, played, forced?.rival];
  const actions = [...new Set([...first.flatMap((own) => own ?? []), ...Object.keys(chances)])];
  const [at, setAt] = useState(0);
  const action = actions[at] ?? best;
  const wins = chances[action] === 1;
  const reply = action === forced?.rival ? forced.refutation : '';
  const isTempting = reply && ![solution.action, played, 'declare'].includes(action);
  const others = why?.listsEveryTurn ? text().othersLose : text().othersUnknown;
  const step = (by: number): void => setAt((now) => (now + by + actions.length) % actions.length);

  useKeys({ ArrowLeft: () => step(-1), ArrowRight: () => step(1) });
  useLayoutEffect(() => {
    table.advice.value = adviceFor(action, wins, reply);
    return () => {
      table.advice.value = null;
    };
  }, [table, action, wins, reply]);

  return (
    <div class="turn-browser">
      <div class="stepper">
        <StepButton by={-1} label={text().previous} onClick={() => step(-1)} />
        <p role="status">
          <span>
            <strong data-wins={wins}>{wins ? text().wins : text().loses}</strong>{' '}
            <ActionTags {...{ action, solution, played }} />
            {isTempting && <small class="tag">{text().tempting}</small>}
          </span>{' '}
          <small class="quiet">
            {at + 1}/{actions.length} · {monorailClient.actionName?.(action)}
          </small>
        </p>
        <StepButton by={1} label={text().next} onClick={() => step(1)} />
      </div>
      <small class="quiet">{tilesIn(reply).length > 0 ? text().reply : others}</small>
    </div>
  );
}
