import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../strings.ts';
import { useFocusAfterPause } from '../../table/keys.ts';
import { text as tableText } from '../../table/strings.ts';
import type { TableProps } from '../../table/TableSession.ts';
import { useSecondsLeft } from '../../table/useSecondsLeft.ts';
import { WithNames } from '../../ui/Name.tsx';
import { LAST_SECONDS } from '../ReadyCard.tsx';
import { text } from './pageStrings.ts';

/** The countdown to a series' next match, and a player's way to start it sooner. `match` is from 1. */
export function NextMatchButton({ table, frame, match }: TableProps & { match: number }): VNode {
  const { gatherMs, players } = frame.state;
  const own = players[table.seat.value];
  const opponent = players[1 - table.seat.value];
  const seconds = useSecondsLeft(gatherMs, frame.at);
  const button = useRef<HTMLButtonElement>(null);
  useFocusAfterPause(button);

  const isDue = seconds !== null && seconds <= LAST_SECONDS;
  const getsReady = isDue && own?.ready === false && table.isLive.value;
  useEffect(() => {
    if (getsReady) table.ready();
  }, [table, getsReady]);

  return (
    <>
      <p class="start-status" role="timer">
        {seconds ? text().nextMatchIn(match, seconds) : tableText().starting}
      </p>
      {own && opponent && (
        <button
          ref={button}
          type="button"
          class={`button is-large next-match-button ${own.ready ? '' : 'is-brass'}`}
          aria-disabled={own.ready}
          onClick={() => own.ready || table.ready()}
        >
          {own.ready ? (
            <WithNames text={text().waitingFor(nameOf(opponent))} players={players} />
          ) : (
            tableText().nextMatch
          )}
        </button>
      )}
    </>
  );
}
