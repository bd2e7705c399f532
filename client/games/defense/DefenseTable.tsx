import './defense.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useScene } from '../../stage/useScene.ts';
import { CalloutText } from '../../table/CalloutText.tsx';
import { Felt } from '../../table/Felt.tsx';
import type { FeltProps } from '../../table/GameClient.ts';
import { loadArt } from './art.ts';
import { BuildPanel } from './BuildPanel.tsx';
import { DefenseScene } from './DefenseScene.ts';
import { Field } from './Field.tsx';
import { Hud } from './Hud.tsx';
import { PlayerInput } from './PlayerInput.ts';
import { RunModel } from './RunModel.ts';
import { text } from './strings.ts';

function hintFor(run: RunModel, input: PlayerInput): string | null {
  const [view, kind, ghost] = [run.view.value, input.kind.value, input.ghost.value];
  const { hints, refusals } = text();
  if (!view || run.frame.value.state.phase !== 'playing') return null;
  if (ghost?.problem) return refusals[ghost.problem];
  if (ghost) return matchMedia('(hover: none)').matches ? hints.tapAgain : run.roleOf(ghost.kind);
  if (kind) return `${run.roleOf(kind)} ${hints.place}`;
  if (view.paused) return hints.paused;
  return run.isMine.value && view.towers.length === 0 ? hints.choose : null;
}

function Hint({ run, input }: { run: RunModel; input: PlayerInput }): VNode {
  const hint = hintFor(run, input);
  return (
    <p class="field-hint" role="status" data-wrong={Boolean(input.ghost.value?.problem)}>
      {hint && <span>{hint}</span>}
    </p>
  );
}

export function DefenseTable(props: FeltProps): VNode {
  const { table } = props;
  const run = useMemo(() => new RunModel(table), [table]);
  const input = useMemo(() => new PlayerInput(run), [run]);
  const { felt, callout, layout } = useScene(table, {
    loadArt,
    build: (tools, art) => new DefenseScene(tools, art, run, input),
  });

  // The next run may have another squad.
  useLayoutEffect(() => run.path.subscribe(() => input.cancel()), [run, input]);

  useLayoutEffect(() => input.keepPaused(), [input]);

  return (
    <Felt
      {...props}
      game="defense"
      felt={felt}
      layout="run"
      reasons={text().refusals}
      below={<BuildPanel run={run} input={input} />}
    >
      <Field run={run} input={input} onMove={layout} />
      <Hud run={run} input={input} />
      <div class="field-words">
        <CalloutText callout={callout} />
        <Hint run={run} input={input} />
      </div>
    </Felt>
  );
}
