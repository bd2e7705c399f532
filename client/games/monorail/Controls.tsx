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
import type { Hand } from './Hand.ts';
import { text } from './strings.ts';
import type { Yard } from './Yard.ts';

function Tools({ hand, isUsable }: { hand: Hand; isUsable: boolean }): VNode {
  const { tools } = text();
  const actions = {
    Z: () => hand.change((track) => turned(track, -1)),
    X: () => hand.change((track) => turned(track, 1)),
    C: () => hand.change(flipped),
    Escape: () => hand.takeBack(),
    R: () => hand.reset(),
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

function Moves({ yard, hand }: { yard: Yard; hand: Hand }): VNode {
  const [isAsking, setAsking] = useState(false);
  const isMyTurn = yard.isMyTurn.value;
  const isBuilding = yard.state.alone && yard.state.activeSeat === yard.table.seat.value;
  const words = isBuilding ? text().giveUp : text().declare;
  const ask = (): void => setAsking(hand.mayMove());
  if (isAsking && !isMyTurn) setAsking(false);

  useSinglePress(['KeyE']);
  useKeys({
    ArrowUp: () => hand.moveCursor('n'),
    ArrowRight: () => hand.moveCursor('e'),
    ArrowDown: () => hand.moveCursor('s'),
    ArrowLeft: () => hand.moveCursor('w'),
    Space: () => hand.placeAtCursor(),
    E: () => hand.endTurn(),
    I: ask,
  });

  return (
    <>
      <Tools hand={hand} isUsable={isMyTurn && hand.tiles.value.length > 0} />
      <button type="button" class="button declare" aria-disabled={!isMyTurn} onClick={ask}>
        {words.action} <kbd>I</kbd>
      </button>
      <button
        type="button"
        class="button is-brass end-turn"
        aria-disabled={!isMyTurn || hand.problem.value !== null}
        onClick={() => hand.endTurn()}
      >
        {isBuilding ? text().closeLoop : text().endTurn} <kbd>E</kbd>
      </button>
      {hand.isWarned.value && (
        <Confirm
          {...text().lastTile}
          onConfirm={() => hand.endTurn({ isConfirmed: true })}
          onClose={() => (hand.isWarned.value = false)}
        />
      )}
      {isAsking && (
        <Confirm
          {...words}
          onConfirm={() => (isBuilding ? yard.table.ask('surrender') : hand.declare())}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Controls({ yard, hand }: { yard: Yard; hand: Hand }): VNode {
  const isSeated = yard.table.seat.value >= 0;
  return (
    <div class="yard-controls" data-seated={isSeated}>
      <TurnStatus mover={yard.state.players[yard.mover.value ?? -1]} isMine={yard.isMyTurn.value} />
      {isSeated ? <Moves yard={yard} hand={hand} /> : <p class="quiet">{tableText().youWatch}</p>}
    </div>
  );
}
