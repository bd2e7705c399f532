import type { VNode } from 'preact';
import { ROUNDS } from '../../../common/cylinder.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { nameOf } from '../../strings.ts';
import { useKeys } from '../../table/keys.ts';
import { ReactionBar, SpokenReaction } from '../../table/Reactions.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { GHOST_LOOK } from './art.ts';
import { CardDetails, Hand, SLOTS } from './Hand.tsx';
import type { MatchModel } from './MatchModel.ts';
import type { PlayerInput } from './PlayerInput.ts';
import { Prompt } from './Prompt.tsx';
import { tableText } from './tableStrings.ts';

interface Props {
  match: MatchModel;
  input: PlayerInput;
}

function Trigger({ match, input }: Props): VNode {
  const words = tableText();
  const seat = match.table.seat.value;
  const aim = input.aim.value;
  const target = match.players.value[aim ?? -1];
  const atTarget = aim === seat ? words.fireAtSelf : target && words.fireAt(nameOf(target));
  return (
    <div class="trigger">
      <button
        type="button"
        class="button is-large"
        aria-pressed={aim === seat}
        aria-disabled={!input.isMyTurn.value}
        onClick={() => input.aimAt(seat)}
      >
        {revolverText().myself} <kbd>↓</kbd>
      </button>
      <button
        type="button"
        class="button is-large is-red"
        aria-disabled={!input.canMove.value || aim === null}
        onClick={() => input.fire()}
      >
        <span class="one-line" aria-live="polite">
          {atTarget ?? words.pickTarget}
        </span>
        <kbd>{aim === null ? '← →' : 'Space'}</kbd>
      </button>
    </div>
  );
}

/** A ghost's controls, in place of the hand. Each says whether it would be the truth. */
function Whispers({ match, input }: Props): VNode {
  const words = tableText();
  const next = match.next.value;
  const said = match.state.value.players[match.table.seat.value]?.whisper;
  return (
    <div class="whispers">
      <Icon {...GHOST_LOOK} />
      {ROUNDS.toReversed().map((says) => (
        <button
          key={says}
          type="button"
          class="button"
          data-says={says}
          aria-pressed={said === says}
          aria-disabled={!input.canWhisper.value}
          onClick={() => input.whisper(says)}
        >
          <span>
            {words.says[says]} <kbd>{says === 'live' ? 'L' : 'B'}</kbd>
          </span>
          <small>{next && (next === says ? words.whisperTruth : words.whisperLie)}</small>
        </button>
      ))}
    </div>
  );
}

export function Controls(props: Props): VNode {
  const { match, input } = props;
  const { table } = match;
  const seat = table.seat.value;
  const { players, activeSeat, deck } = match.state.value;
  const own = players[seat];
  const slot = input.slot.value;

  useKeys({
    ArrowRight: () => input.moveAim(1),
    ArrowUp: () => input.moveAim(1),
    ArrowLeft: () => input.moveAim(-1),
    ArrowDown: () => input.aimAt(seat),
    Space: () => input.fire(),
    P: () => input.play(false),
    F: () => input.play(true),
    L: () => input.whisper('live'),
    B: () => input.whisper('blank'),
    Escape: () => input.pick(null),
    ...Object.fromEntries(SLOTS.map((one) => [one + 1, () => input.pick(one)])),
  });

  const isShooter = match.frame.state.phase === 'playing' && seat === activeSeat && own?.hp !== 0;
  return (
    <div class="standoff-controls" data-seated={own !== undefined}>
      {own?.ghost ? <Whispers {...props} /> : own && deck.length > 0 && <Hand input={input} />}
      <Prompt {...props} />
      {slot !== null && <CardDetails input={input} slot={slot} />}
      {own && (isShooter ? <Trigger {...props} /> : <ReactionBar table={table} />)}
      <SpokenReaction table={table} players={match.players.value} />
    </div>
  );
}
