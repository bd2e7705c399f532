import './roulette.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { enemyOf } from '../../../common/games/roulette/seats.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { RefusalNote } from '../../table/RefusalNote.tsx';
import { Controls } from './Controls.tsx';
import { Cues } from './Cues.ts';
import { Duel } from './Duel.ts';
import { Notes } from './Notes.tsx';
import { RouletteScene } from './RouletteScene.ts';
import { Side } from './Side.tsx';
import { text } from './strings.ts';

export function RouletteTable({
  table,
  overlay,
  controls,
}: Parameters<GameClient['Table']>[0]): VNode {
  const duel = useMemo(() => new Duel(table), [table]);
  const cues = useMemo(() => new Cues(), []);
  const felt = useRef<HTMLDivElement>(null);
  const scene = useRef<RouletteScene>(null);
  const near = duel.nearSeat.value;
  const mySeat = table.seat.value;
  const callout = cues.callout.value;
  const { live, blank } = cues.counts.value;

  useLayoutEffect(() => {
    const made = new RouletteScene(felt.current as HTMLElement, duel, cues, table.seat);
    scene.current = made;
    duel.playback.scene = made;
    return () => {
      duel.playback.scene = null;
      made.destroy();
    };
  }, [table, duel, cues]);

  useLayoutEffect(() => duel.follow(), [duel]);

  // Any render may have moved the anchors.
  useLayoutEffect(() => scene.current?.layout());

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
            {callout && (
              <p key={callout.text} class={`callout is-${callout.tone}`} aria-hidden="true">
                {callout.text}
              </p>
            )}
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
