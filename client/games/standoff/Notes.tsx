import type { VNode } from 'preact';
import { text as revolverText } from '../../revolver/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_LOOKS } from './cards.ts';
import type { MatchModel } from './MatchModel.ts';
import { tableText } from './tableStrings.ts';

/** The counts, and whatever else affects the next shot. */
export function Notes({ match }: { match: MatchModel }): VNode {
  const { phase, liveLeft, blankLeft, searched, inverted, bombArmed, leechArmed } =
    match.state.value;
  const next = match.next.value;
  const played = {
    search: searched && !next,
    invert: inverted,
    bomb: bombArmed,
    leech: leechArmed,
  };
  const cards = (['search', 'invert', 'bomb', 'leech'] as const).filter((card) => played[card]);
  return (
    <div class="shot-notes">
      <strong>{liveLeft + blankLeft > 0 && revolverText().counts(liveLeft, blankLeft)}</strong>
      <div role="status">
        {phase === 'playing' &&
          cards.map((card) => (
            <p key={card} class="shot-note">
              <Icon {...CARD_LOOKS[card]} /> <span>{tableText().inEffect[card]}</span>
            </p>
          ))}
        {next && (
          <p class="shot-note is-known">
            {revolverText().nextIs} <strong class={`is-${next}`}>{revolverText()[next]}</strong>
          </p>
        )}
      </div>
    </div>
  );
}
