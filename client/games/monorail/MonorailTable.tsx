import './monorail.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { SETUP } from '../../../common/games/monorail/setup.ts';
import { useScene } from '../../stage/useScene.ts';
import { CalloutText } from '../../table/CalloutText.tsx';
import { Felt } from '../../table/Felt.tsx';
import type { FeltProps } from '../../table/GameClient.ts';
import { SeatBadge } from '../../table/SeatBadge.tsx';
import { loadArt } from './art.ts';
import { Controls } from './Controls.tsx';
import { Ground } from './Ground.tsx';
import { Guidance } from './Guidance.tsx';
import { Hand } from './Hand.ts';
import { MonorailScene } from './MonorailScene.ts';
import { text } from './strings.ts';
import { Yard } from './Yard.ts';

function Builder({ yard, seat }: { yard: Yard; seat: number }): VNode {
  const { table, state } = yard;
  const turnMs = (state.alone ? SETUP.aloneMs : SETUP.turnMs) * state.clockFactor;
  return (
    <div class={`builder ${seat === table.nearSeat.value ? 'is-near' : 'is-far'}`}>
      <SeatBadge
        table={table}
        frame={yard.frame.value}
        seat={seat}
        turnMs={yard.mover.value === seat ? turnMs : null}
      />
    </div>
  );
}

export function MonorailTable(props: FeltProps): VNode {
  const { table } = props;
  const yard = useMemo(() => new Yard(table), [table]);
  const hand = useMemo(() => new Hand(yard), [yard]);
  const { felt, callout, layout } = useScene(table, {
    loadArt,
    build: (tools, art) => new MonorailScene(tools, art, yard, hand),
  });
  const near = table.nearSeat.value;

  useLayoutEffect(() => hand.follow(), [hand]);

  return (
    <Felt
      {...props}
      game="monorail"
      felt={felt}
      layout="yard"
      reasons={text().refusals}
      below={<Controls yard={yard} hand={hand} />}
    >
      <Builder yard={yard} seat={1 - near} />
      <div class="pile">
        <div data-anchor="pile" />
        <strong>{text().pile(yard.state.pile - hand.tiles.value.length)}</strong>
      </div>
      <Builder yard={yard} seat={near} />
      <Ground yard={yard} hand={hand} onMove={layout} />
      <Guidance yard={yard} hand={hand} />
      <div class="yard-callout">
        <CalloutText callout={callout} />
      </div>
    </Felt>
  );
}
