import './roulette.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { enemyOf } from '../../../common/games/roulette/seats.ts';
import { useScene } from '../../stage/useScene.ts';
import { CalloutText } from '../../table/CalloutText.tsx';
import type { FeltProps } from '../../table/GameClient.ts';
import { RefusalNote } from '../../table/RefusalNote.tsx';
import { loadArt } from './art.ts';
import { Board } from './Board.ts';
import { Controls } from './Controls.tsx';
import { Cues } from './Cues.ts';
import { Duel } from './Duel.ts';
import { Notes } from './Notes.tsx';
import { RouletteScene } from './RouletteScene.ts';
import { Side } from './Side.tsx';
import { text } from './strings.ts';

export function RouletteTable({ table, overlay, controls }: FeltProps): VNode {
  const duel = useMemo(() => new Duel(table), [table]);
  const cues = useMemo(() => new Cues(), []);
  const { felt, callout } = useScene(table, {
    loadArt,
    build: (kit, art) => new RouletteScene(new Board(kit, art, cues), duel),
  });
  const near = duel.nearSeat.value;
  const mySeat = table.seat.value;
  const { live, blank } = cues.counts.value;

  useLayoutEffect(() => duel.follow(), [duel]);

  return (
    <>
      <div ref={felt} class="felt roulette" data-dim={cues.isDim.value}>
        <div class="duel" inert={overlay !== null}>
          <Side table={table} duel={duel} seat={enemyOf(near)} />
          <div class="magazine">
            <div class="cylinder" data-anchor="cylinder" />
            <div class="rounds" data-anchor="rounds" />
            <strong class="counts">{live + blank > 0 && text().counts(live, blank)}</strong>
          </div>
          <div class="gun" data-anchor="gun">
            <CalloutText callout={callout} />
          </div>
          <Notes duel={duel} mySeat={mySeat} isSpent={cues.hasFired.value} />
          <Side table={table} duel={duel} seat={near} />
        </div>
        {overlay && <div class="overlay">{overlay}</div>}
        <RefusalNote table={table} reasons={text().refusals} />
      </div>
      {controls ?? (
        <div class="below-felt" inert={overlay !== null}>
          <Controls duel={duel} seat={mySeat} />
        </div>
      )}
    </>
  );
}
