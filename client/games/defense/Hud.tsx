import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../../common/games/defense/field.ts';
import type { View } from '../../../common/games/defense/types.ts';
import { nameOf } from '../../strings.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Amount } from './Amount.tsx';
import type { PlayerInput } from './PlayerInput.ts';
import { MonsterPortrait } from './Portraits.tsx';
import type { RunModel } from './RunModel.ts';
import { aboutMonster, text } from './strings.ts';

/** The stage that comes next: during a break that is `stage` itself. */
function NextStage({ view }: { view: View }): VNode {
  const next = view.breakTicks > 0 ? view.stage : view.stage + 1;
  const groups = view.setup.stages[next - 1]?.groups;
  return (
    <div class="preview">
      <small>{groups ? text().next : text().lastStage}</small>
      <ul>
        {groups?.map(({ monster, count }) => {
          const { name, trait } = aboutMonster(monster);
          return (
            <li key={monster} title={`${name}: ${trait}`}>
              <MonsterPortrait kind={monster} />
              <span class="for-readers">{name} </span>
              {count}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function SpeedControls({ view, input }: { view: View; input: PlayerInput }): VNode {
  const { breakTicks, paused, speed } = view;
  const seconds = Math.ceil(breakTicks / TICKS_PER_SECOND / speed);
  return (
    <div class="pace">
      {breakTicks > 0 && (
        <button
          type="button"
          class="button is-brass skip-break"
          title="N"
          onClick={() => input.skipBreak()}
        >
          {text().startNow} <small>{seconds}</small>
        </button>
      )}
      <button
        type="button"
        class="button"
        title="P"
        aria-label={text().pause}
        aria-pressed={paused}
        onClick={() => input.togglePause()}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d={paused ? 'M4 2v12l10-6z' : 'M3 2h4v12H3zM9 2h4v12H9z'} />
        </svg>
      </button>
      <button
        type="button"
        class="button"
        title="F"
        aria-label={text().doubleSpeed}
        aria-pressed={speed > 1}
        onClick={() => input.toggleSpeed()}
      >
        2×
      </button>
    </div>
  );
}

export function Hud({ run, input }: { run: RunModel; input: PlayerInput }): VNode {
  const view = run.view.value;
  const [player] = run.frame.value.state.players;
  return (
    <header class="hud">
      <div class="standing-figures">
        <span data-anchor="face-0" title={player && nameOf(player)} translate={false}>
          {player && <Avatar player={player} />}
        </span>
        {view && (
          <>
            <Amount of="house" value={view.houseHp} />
            <Amount of="gold" value={view.gold} />
            <Amount of="score" value={view.score} />
            <strong class="stage-count">
              {text().stageOf(view.stage, view.setup.stages.length)}
            </strong>
          </>
        )}
      </div>
      {view && <NextStage view={view} />}
      {view && run.isMine.value && <SpeedControls view={view} input={input} />}
    </header>
  );
}
