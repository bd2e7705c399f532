import './spoils.css';
import type { VNode } from 'preact';
import { gemsFor } from '../../../common/games/defense/simulation.ts';
import type { DefenseSnapshot } from '../../../common/games/defense/types.ts';
import { inventoryPath, rankingsPath } from '../../paths.ts';
import { text as shared } from '../../strings.ts';
import type { FinishProps } from '../../table/GameClient.ts';
import { Figure } from './Figure.tsx';
import { text } from './strings.ts';

/** What a run came to. */
export function RunRewards({ state, keepSeat }: FinishProps<DefenseSnapshot>): VNode {
  const setup = JSON.parse(state.setup);
  return (
    <div class="spoils">
      <dl>
        <div>
          <dt>{text().reached}</dt>
          <dd>
            <strong>{`${state.stage} / ${setup.stages.length}`}</strong>
          </dd>
        </div>
        <div>
          <dt aria-hidden="true">{text().figures.score}</dt>
          <dd>
            <Figure of="score" value={state.score} />
          </dd>
        </div>
        <div>
          <dt>{text().earned}</dt>
          <dd>
            <Figure of="gems" value={gemsFor(setup, state.score)} />
          </dd>
        </div>
      </dl>
      <div class="button-row">
        <a class="button" href={inventoryPath('defense')} onClick={keepSeat}>
          {text().holdings}
        </a>
        <a class="button" href={rankingsPath('defense')} onClick={keepSeat}>
          {shared().rankings}
        </a>
      </div>
    </div>
  );
}
