import type { VNode } from 'preact';
import { useAction } from '../../ui/useAction.ts';
import type { PartyProps } from '../PartySession.ts';
import { text } from './pageStrings.ts';

/** Turns a party that has played no round into a tournament, or back. */
export function FormatSwitch({ session, party }: PartyProps): VNode {
  const action = useAction();
  const format = party.tournament ? 'free' : 'swiss';
  return (
    <div class="format-switch">
      <button
        type="button"
        class={`button ${party.tournament ? 'is-plain' : ''}`}
        aria-busy={action.isBusy}
        onClick={() => action.run(() => session.change({ format }))}
      >
        {party.tournament ? text().toFree : text().toTournament}
      </button>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </div>
  );
}
