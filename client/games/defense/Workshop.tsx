import type { VNode } from 'preact';
import { refundFor, statsOf, upgradeCost } from '../../../common/games/defense/towers.ts';
import type { ShownTower, View } from '../../../common/games/defense/types.ts';
import type { Player } from '../../../common/wire.ts';
import { nameOf, text as shared } from '../../strings.ts';
import { useKeys } from '../../table/keys.ts';
import { WithNames } from '../../ui/Name.tsx';
import { BUTTON_KEYS, useSinglePress } from '../../ui/useSinglePress.ts';
import { Figure } from './Figure.tsx';
import type { Orders } from './Orders.ts';
import { TowerPortrait } from './Portraits.tsx';
import type { Run } from './Run.ts';
import { Stats } from './Stats.tsx';
import { aboutTower, text } from './strings.ts';

interface Props {
  view: View;
  orders: Orders;
}

function Squad({ run, view, orders }: Props & { run: Run }): VNode {
  return (
    <div class="squad-buttons">
      {view.setup.squad.map(({ kind, price }, index) => (
        <button
          key={kind}
          type="button"
          class="button"
          title={run.roleOf(kind)}
          aria-pressed={orders.kind.value === kind}
          data-dear={price > view.gold}
          onClick={() => orders.choose(kind)}
        >
          <TowerPortrait kind={kind} />
          <span>
            <small>{aboutTower(kind).name}</small>
            <Figure of="gold" value={price} />
          </span>
          <kbd>{index + 1}</kbd>
        </button>
      ))}
    </div>
  );
}

function Selected({
  view,
  orders,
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
            onClick={() => orders.upgrade()}
          >
            {isTop ? text().topLevel : text().upgrade}
            {!isTop && <Figure of="gold" value={upgradeCost(stats)} />} <kbd>U</kbd>
          </button>
          <button type="button" class="button" onClick={() => orders.sell()}>
            {text().sell} <Figure of="gold" value={refundFor(tower)} /> <kbd>S</kbd>
          </button>
        </>
      )}
      <button
        type="button"
        class="button is-plain"
        aria-label={shared().close}
        onClick={() => orders.cancel()}
      >
        ✕
      </button>
    </div>
  );
}

/** Under the field: the squad to build from, or the selected tower. */
export function Workshop({ run, orders }: { run: Run; orders: Orders }): VNode {
  const view = run.view.value;
  const tower = orders.selected.value;
  const isMine = run.isMine.value;
  const { players } = run.frame.value.state;
  const isSeated = run.table.seat.value >= 0;
  const kindKeys = (view?.setup.squad ?? []).map(({ kind }, index) => [
    index + 1,
    () => orders.chooseByKey(kind),
  ]);

  useSinglePress([...BUTTON_KEYS, 'KeyU', 'KeyN']);
  useKeys(
    isMine
      ? {
          ...Object.fromEntries(kindKeys),
          ArrowUp: () => orders.step({ x: 0, y: -1 }),
          ArrowRight: () => orders.step({ x: 1, y: 0 }),
          ArrowDown: () => orders.step({ x: 0, y: 1 }),
          ArrowLeft: () => orders.step({ x: -1, y: 0 }),
          Space: () => orders.build(),
          Escape: () => orders.cancel(),
          U: () => orders.upgrade(),
          S: () => orders.sell(),
          N: () => orders.skipBreak(),
          P: () => orders.switchPause(),
          F: () => orders.switchSpeed(),
        }
      : {},
  );

  return (
    <div class="workshop" data-seated={isSeated}>
      {view && tower && <Selected view={view} orders={orders} tower={tower} isMine={isMine} />}
      {view && !tower && isSeated && <Squad run={run} view={view} orders={orders} />}
      {!tower && !isSeated && (
        <p class="quiet">
          <WithNames text={text().watching(nameOf(players[0] as Player))} players={players} />
        </p>
      )}
    </div>
  );
}
