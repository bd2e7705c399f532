import './chances.css';
import type { VNode } from 'preact';
import type { Action } from '../../../../common/games/roulette/position.ts';
import { localize } from '../../../language.ts';
import { percentsApart } from '../../../percent.ts';
import { ActionTags } from '../../../puzzles/ActionTags.tsx';
import type { Answer } from '../../../puzzles/PuzzleClient.ts';
import { text } from '../strings.ts';

const caption = localize('Your overall chance after each move', '각 수를 둔 뒤의 전체 승률');

export function Chances({ solution, played }: Answer): VNode {
  const ranked = (Object.entries(solution.chances) as [Action, number][]).sort(
    ([, one], [, other]) => other - one,
  );
  const percents = percentsApart(ranked.map(([, chance]) => chance));
  return (
    <figure class="duel-chances">
      <figcaption class="quiet">{caption()}</figcaption>
      <ol>
        {ranked.map(([action, chance], rank) => (
          <li key={action} style={{ '--chance': chance }} data-best={action === solution.best}>
            <span>
              {text().actions[action]} <ActionTags {...{ action, solution, played }} />
            </span>{' '}
            <strong>{percents[rank]}</strong>
          </li>
        ))}
      </ol>
    </figure>
  );
}
