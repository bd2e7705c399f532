import type { VNode } from 'preact';
import { tilesIn } from '../../../common/games/monorail/notation.ts';
import { SETUP, STATION } from '../../../common/games/monorail/setup.ts';
import { text as tableText } from '../../table/strings.ts';
import { text } from './strings.ts';
import { TrackDiagram } from './TrackDiagram.tsx';

const LAID = [...STATION, ...tilesIn('2,0,sw 2,1,nw -1,0,es')];
const CLOSING_TURN = tilesIn('-1,1,ne 0,1,ew 1,1,ew');

export function RulesCard({ turnMs }: { turnMs: number }): VNode {
  const { rules } = text();
  const aloneMs = (turnMs * SETUP.aloneMs) / SETUP.turnMs;
  return (
    <div class="rules-card">
      <TrackDiagram tiles={LAID} missing={CLOSING_TURN} />
      <ol>
        <li>{rules.lay}</li>
        <li>{rules.win}</li>
        <li>{rules.declare}</li>
      </ol>
      <small class="quiet">{rules.clock(turnMs / 1000, aloneMs / 1000)}</small>
      <small class="rules-keys quiet">
        <kbd>← ↑ ↓ →</kbd> <kbd>Space</kbd> {rules.place} · <kbd>Z</kbd> <kbd>X</kbd> {rules.turn} ·{' '}
        <kbd>C</kbd> {rules.flip} · <kbd>S</kbd> {tableText().skipKey} · <kbd>Enter</kbd>{' '}
        {tableText().chatKey}
      </small>
    </div>
  );
}
