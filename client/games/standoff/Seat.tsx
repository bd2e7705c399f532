import crosshair from 'game-icons/crosshair';
import type { VNode } from 'preact';
import { SETUP } from '../../../common/games/standoff/setup.ts';
import type { Secret } from '../../../common/games/standoff/types.ts';
import { atSeat } from '../../../common/turns.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { nameOf } from '../../strings.ts';
import { SeatBadge } from '../../table/SeatBadge.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { GHOST_LOOK } from './art.ts';
import { CARD_LOOKS } from './cards.ts';
import type { MatchModel, SeatSnapshot } from './MatchModel.ts';
import type { PlayerInput } from './PlayerInput.ts';
import { text } from './strings.ts';
import { tableText } from './tableStrings.ts';

/** By the number of seats, their grid areas clockwise from the near one. `standoff.css` places them. */
const SPOTS: Record<number, string[]> = {
  2: ['s', 'n'],
  3: ['s', 'nw', 'ne'],
  4: ['s', 'w', 'n', 'e'],
  5: ['s', 'w', 'nw', 'ne', 'e'],
  6: ['s', 'w', 'nw', 'n', 'ne', 'e'],
  7: ['s', 'sw', 'w', 'nw', 'ne', 'e', 'se'],
  8: ['s', 'sw', 'w', 'nw', 'n', 'ne', 'e', 'se'],
};

/** All that the seat shows, in words. */
function describeSeat(player: SeatSnapshot, maxHp: number, secret: Secret | null): string {
  const { seat: words } = tableText();
  const laid = secret?.faceDown && text().cards[secret.faceDown].name;
  const facts =
    player.hp > 0
      ? [
          revolverText().hp(player.hp, maxHp),
          words.cards(player.cards),
          player.hasFaceDown && (laid ? words.laid(laid) : words.faceDown),
          player.safe && words.safe,
        ]
      : [
          player.ghost ? words.ghost : words.out,
          player.ghost && player.returned && words.cannotReturn,
          player.whisper && tableText().says[player.whisper],
        ];
  return [nameOf(player), ...facts].filter(Boolean).join(', ');
}

function Whisper({ match, player }: { match: MatchModel; player: SeatSnapshot }): VNode | null {
  const { whisper } = player;
  if (!whisper) return null;
  const isLie = (match.truth.value ?? whisper) !== whisper;
  return (
    <p class="whisper" data-says={whisper} data-lie={isLie}>
      <span>{tableText().says[whisper]}</span>
      {isLie && <strong>{tableText().lie}</strong>}
    </p>
  );
}

/** A count, or in a replay the cards themselves. */
function HeldCards({ count, hand }: { count: number; hand: Secret['hand'] | undefined }): VNode {
  if (!hand) return <span class="card-count">{count}</span>;
  return (
    <span class="open-hand">
      {hand.map(
        (card, slot) =>
          card && (
            <span key={slot} title={text().cards[card].name}>
              <Icon {...CARD_LOOKS[card]} />
            </span>
          ),
      )}
    </span>
  );
}

interface Props {
  match: MatchModel;
  input: PlayerInput;
  seat: number;
}

/** One player's place in the ring. A tap on it aims there. The scene draws the hearts. */
export function Seat({ match, input, seat }: Props): VNode {
  const { table } = match;
  const state = match.state.value;
  const player = atSeat(match.players.value, seat);
  const count = state.players.length;
  const secret = match.secretOf(seat);
  const status = state.maxHp === 0 ? 'waiting' : player.hp > 0 ? 'living' : 'out';
  const isAimedAt = input.aim.value === seat;
  const spot = SPOTS[count]?.[(seat - table.nearSeat.value + count) % count];
  return (
    <li class="ring-seat" style={{ gridArea: spot }} data-spot={spot} data-status={status}>
      <SeatBadge
        table={table}
        frame={{ ...match.frame, state }}
        seat={seat}
        turnMs={match.shooter.value === seat ? SETUP.turnMs * state.clockFactor : null}
      >
        <div class="holdings" aria-hidden="true">
          <div
            class="hearts-row"
            style={{ '--hearts': state.maxHp }}
            data-anchor={`hearts-${seat}`}
          />
          {status === 'living' && state.deck.length > 0 && (
            <HeldCards count={player.cards} hand={table.showsSecrets ? secret?.hand : undefined} />
          )}
          <Whisper match={match} player={player} />
          {status === 'out' && !player.whisper && (
            <small>{tableText().seat[player.ghost ? 'ghost' : 'out']}</small>
          )}
        </div>
      </SeatBadge>
      <div class="seat-marks" aria-hidden="true">
        {player.hasFaceDown && (
          <span class="face-down" data-known={Boolean(secret?.faceDown)}>
            {secret?.faceDown && <Icon {...CARD_LOOKS[secret.faceDown]} />}
          </span>
        )}
        {player.ghost && <Icon {...GHOST_LOOK} />}
        {isAimedAt && <Icon path={crosshair} color="var(--danger-text)" />}
      </div>
      <button
        type="button"
        class="seat-target"
        aria-label={describeSeat(player, state.maxHp, secret)}
        aria-pressed={isAimedAt}
        aria-disabled={!input.isMyTurn.value || status !== 'living'}
        onClick={() => input.aimAt(seat)}
      />
    </li>
  );
}
