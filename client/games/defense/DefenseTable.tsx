import './defense.css';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useScene } from '../../stage/useScene.ts';
import { CalloutText } from '../../table/CalloutText.tsx';
import { Felt } from '../../table/Felt.tsx';
import type { FeltProps } from '../../table/GameClient.ts';
import { loadArt } from './art.ts';
import { DefenseScene } from './DefenseScene.ts';
import { Field } from './Field.tsx';
import { Hud } from './Hud.tsx';
import { Orders } from './Orders.ts';
import { Run } from './Run.ts';
import { text } from './strings.ts';
import { Workshop } from './Workshop.tsx';

function hintFor(run: Run, orders: Orders): string | null {
  const [view, kind, ghost] = [run.view.value, orders.kind.value, orders.ghost.value];
  const { hints, refusals } = text();
  if (!view || run.frame.value.state.phase !== 'playing') return null;
  if (ghost?.problem) return refusals[ghost.problem];
  if (ghost) return matchMedia('(hover: none)').matches ? hints.tapAgain : run.roleOf(ghost.kind);
  if (kind) return `${run.roleOf(kind)} ${hints.place}`;
  if (view.paused) return hints.paused;
  return run.isMine.value && view.towers.length === 0 ? hints.choose : null;
}

function Hint({ run, orders }: { run: Run; orders: Orders }): VNode {
  const hint = hintFor(run, orders);
  return (
    <p class="field-hint" role="status" data-wrong={Boolean(orders.ghost.value?.problem)}>
      {hint && <span>{hint}</span>}
    </p>
  );
}

export function DefenseTable(props: FeltProps): VNode {
  const { table } = props;
  const run = useMemo(() => new Run(table), [table]);
  const orders = useMemo(() => new Orders(run), [run]);
  const { felt, callout, layout } = useScene(table, {
    loadArt,
    build: (tools, art) => new DefenseScene(tools, art, run, orders),
  });

  // The next run may have another squad.
  useLayoutEffect(() => run.path.subscribe(() => orders.cancel()), [run, orders]);

  // Also once a link is back: a pause that went into a silent socket never arrived.
  useLayoutEffect(() => {
    const mustPause = computed(() => table.isCovered.value && table.isLive.value);
    return mustPause.subscribe((must) => must && orders.pause());
  }, [table, orders]);

  return (
    <Felt
      {...props}
      game="defense"
      felt={felt}
      layout="run"
      reasons={text().refusals}
      below={<Workshop run={run} orders={orders} />}
    >
      <Field run={run} orders={orders} onMove={layout} />
      <Hud run={run} orders={orders} />
      <div class="field-words">
        <CalloutText callout={callout} />
        <Hint run={run} orders={orders} />
      </div>
    </Felt>
  );
}
