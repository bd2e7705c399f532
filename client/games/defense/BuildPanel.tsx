import type { VNode } from 'preact';
import { refundFor, statsOf, upgradeCost } from '../../../common/games/defense/towers.ts';
import type { ShownTower, View } from '../../../common/games/defense/types.ts';
import type { Player } from '../../../common/wire.ts';
import { nameOf, text as shared } from '../../strings.ts';
import { useKeys } from '../../table/keys.ts';
import { WithNames } from '../../ui/Name.tsx';
import { BUTTON_KEYS, useSinglePress } from '../../ui/useSinglePress.ts';
import { Amount } from './Amount.tsx';
import type { PlayerInput } from './PlayerInput.ts';
import { TowerPortrait } from './Portraits.tsx';
import type { RunModel } from './RunModel.ts';
import { Stats } from './Stats.tsx';
import { aboutTower, text } from './strings.ts';

interface Props {
  view: View;
  input: PlayerInput;
}

function Squad({ run, view, input }: Props & { run: RunModel }): VNode {
  return (
    <div class="squad-buttons">
      {view.setup.squad.map(({ kind, price }, index) => (
        <button
          key={kind}
          type="button"
          class="button"
          title={run.roleOf(kind)}
          aria-pressed={input.kind.value === kind}
          data-dear={price > view.gold}
          onClick={() => input.choose(kind)}
        >
          <TowerPortrait kind={kind} />
          <span>
            <small>{aboutTower(kind).name}</small>
            <Amount of="gold" value={price} />
          </span>
          <kbd>{index + 1}</kbd>
        </button>
      ))}
    </div>
  );
}

function Selected({
  view,
  input,
  tower,
  isMine,
}: Props & { tower: ShownTower; isMine: boolean }): VNode {
  const { setup } = view;
  const stats = statsOf(setup, tower);
  const isTop = tower.level >= setup.maxLevel;
  const better =
    isTop || !isMine ? undefined : statsOf(setup, { ...tower, level: tower.level + 1 });
  return (
    <div class="selected-tower">
      <div class="about-tower">
        <strong role="status">{text().atLevel(aboutTower(tower.kind).name, tower.level)}</strong>
        <Stats stats={stats} better={better} />
      </div>
      {isMine && (
        <>
          <button
            type="button"
            class="button is-brass"
            aria-disabled={isTop || view.gold < upgradeCost(stats)}
            onClick={() => input.upgrade()}
          >
            {isTop ? text().topLevel : text().upgrade}
            {!isTop && <Amount of="gold" value={upgradeCost(stats)} />} <kbd>U</kbd>
          </button>
          <button type="button" class="button" onClick={() => input.sell()}>
            {text().sell} <Amount of="gold" value={refundFor(tower)} /> <kbd>S</kbd>
          </button>
        </>
      )}
      <button
        type="button"
        class="button is-plain"
        aria-label={shared().close}
        onClick={() => input.cancel()}
      >
        ✕
      </button>
    </div>
  );
}

/** Under the field: the squad to build from, or the selected tower. */
export function BuildPanel({ run, input }: { run: RunModel; input: PlayerInput }): VNode {
  const view = run.view.value;
  const tower = input.selected.value;
  const isMine = run.isMine.value;
  const { players } = run.frame.value.state;
  const isSeated = run.table.seat.value >= 0;
  const kindKeys = (view?.setup.squad ?? []).map(({ kind }, index) => [
    index + 1,
    () => input.chooseByKey(kind),
  ]);

  useSinglePress([...BUTTON_KEYS, 'KeyU', 'KeyN']);
  useKeys(
    isMine
      ? {
          ...Object.fromEntries(kindKeys),
          ArrowUp: () => input.step({ x: 0, y: -1 }),
          ArrowRight: () => input.step({ x: 1, y: 0 }),
          ArrowDown: () => input.step({ x: 0, y: 1 }),
          ArrowLeft: () => input.step({ x: -1, y: 0 }),
          Space: () => input.build(),
          Escape: () => input.cancel(),
          U: () => input.upgrade(),
          S: () => input.sell(),
          N: () => input.skipBreak(),
          P: () => input.togglePause(),
          F: () => input.toggleSpeed(),
        }
      : {},
  );

  return (
    <div class="build-panel" data-seated={isSeated}>
      {view && tower && <Selected view={view} input={input} tower={tower} isMine={isMine} />}
      {view && !tower && isSeated && <Squad run={run} view={view} input={input} />}
      {!tower && !isSeated && (
        <p class="quiet">
          <WithNames text={text().watching(nameOf(players[0] as Player))} players={players} />
        </p>
      )}
    </div>
  );
}
