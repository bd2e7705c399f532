import anticlockwise from 'game-icons/anticlockwise-rotation';
import clockwise from 'game-icons/clockwise-rotation';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useKeys } from '../../table/keys.ts';
import { text as tableText } from '../../table/strings.ts';
import { TurnStatus } from '../../table/TurnStatus.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useSinglePress } from '../../ui/useSinglePress.ts';
import { flipped, turned } from './faces.ts';
import type { MatchModel } from './MatchModel.ts';
import { text } from './strings.ts';
import type { TurnDraft } from './TurnDraft.ts';

function Tools({ turnDraft, isUsable }: { turnDraft: TurnDraft; isUsable: boolean }): VNode {
  const { tools } = text();
  const actions = {
    Z: () => turnDraft.change((track) => turned(track, -1)),
    X: () => turnDraft.change((track) => turned(track, 1)),
    C: () => turnDraft.change(flipped),
    Escape: () => turnDraft.takeBack(),
    R: () => turnDraft.reset(),
  };
  useKeys(actions);
  const tool = (key: keyof typeof actions, label: string, icon?: string): VNode => (
    <button
      type="button"
      class="button tool"
      title={label}
      aria-keyshortcuts={key}
      aria-disabled={!isUsable}
      onClick={actions[key]}
    >
      {icon && <Icon path={icon} />}
      <span class={icon && 'for-readers'}>{label}</span> <kbd aria-hidden>{key.slice(0, 3)}</kbd>
    </button>
  );
  return (
    <div class="tools" data-repeatable>
      {tool('Z', tools.left, anticlockwise)}
      {tool('X', tools.right, clockwise)}
      {tool('C', tools.flip)}
      {tool('Escape', tools.takeBack)}
      {tool('R', tools.reset)}
    </div>
  );
}

function Moves({ match, turnDraft }: { match: MatchModel; turnDraft: TurnDraft }): VNode {
  const [isAsking, setAsking] = useState(false);
  const isMyTurn = match.isMyTurn.value;
  const isBuilding = match.state.alone && match.state.activeSeat === match.table.seat.value;
  const words = isBuilding ? text().giveUp : text().declare;
  const ask = (): void => setAsking(turnDraft.mayMove());
  if (isAsking && !isMyTurn) setAsking(false);

  useSinglePress(['KeyE']);
  useKeys({
    ArrowUp: () => turnDraft.moveCursor('n'),
    ArrowRight: () => turnDraft.moveCursor('e'),
    ArrowDown: () => turnDraft.moveCursor('s'),
    ArrowLeft: () => turnDraft.moveCursor('w'),
    Space: () => turnDraft.placeAtCursor(),
    E: () => turnDraft.endTurn(),
    I: ask,
  });

  return (
    <>
      <Tools turnDraft={turnDraft} isUsable={isMyTurn && turnDraft.tiles.value.length > 0} />
      <button type="button" class="button declare" aria-disabled={!isMyTurn} onClick={ask}>
        {words.action} <kbd>I</kbd>
      </button>
      <button
        type="button"
        class="button is-brass end-turn"
        aria-disabled={!isMyTurn || turnDraft.problem.value !== null}
        onClick={() => turnDraft.endTurn()}
      >
        {isBuilding ? text().closeLoop : text().endTurn} <kbd>E</kbd>
      </button>
      {turnDraft.isWarned.value && (
        <Confirm
          {...text().lastTile}
          onConfirm={() => turnDraft.endTurn({ isConfirmed: true })}
          onClose={() => (turnDraft.isWarned.value = false)}
        />
      )}
      {isAsking && (
        <Confirm
          {...words}
          onConfirm={() => (isBuilding ? match.table.ask('surrender') : turnDraft.declare())}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Controls({ match, turnDraft }: { match: MatchModel; turnDraft: TurnDraft }): VNode {
  const isSeated = match.table.seat.value >= 0;
  return (
    <div class="track-controls" data-seated={isSeated}>
      <TurnStatus
        mover={match.state.players[match.mover.value ?? -1]}
        isMine={match.isMyTurn.value}
      />
      {isSeated ? (
        <Moves match={match} turnDraft={turnDraft} />
      ) : (
        <p class="quiet">{tableText().youWatch}</p>
      )}
    </div>
  );
}
