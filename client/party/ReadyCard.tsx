import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { stored } from '../stored.ts';
import type { Stock } from '../table/GameClient.ts';
import { useFocusAfterPause } from '../table/keys.ts';
import { Lineup } from '../table/Lineup.tsx';
import { RulesOfTable } from '../table/RulesOfTable.tsx';
import { text as tableText } from '../table/strings.ts';
import type { TableProps } from '../table/TableSession.ts';
import { useSecondsLeft } from '../table/useSecondsLeft.ts';
import { text } from './pageStrings.ts';

/** With this little time left the page gets ready by itself, so that its nonce and its pick count. */
export const LAST_SECONDS = 2;

/** By game, the stock inventory that was picked last. */
const picks = stored<Record<string, string>>('localStorage', 'stocks');

function StockChoice({
  stocks,
  picked,
  onPick,
}: {
  stocks: Stock[];
  picked: Stock;
  onPick(id: string): void;
}): VNode {
  return (
    <div class="stock-choice">
      <div class="party-choices" role="radiogroup" aria-label={text().playAs}>
        {stocks.map(({ id, title, art }) => (
          <label key={id} class="party-choice" data-stock={id}>
            <input
              type="radio"
              name="stock"
              checked={id === picked.id}
              onChange={() => onPick(id)}
            />
            <img src={art} alt="" />
            <strong>{title}</strong>
          </label>
        ))}
      </div>
      <small class="quiet" aria-live="polite">
        {picked.hint}
      </small>
    </div>
  );
}

/** A party's table before its match: who plays, the rules of a new game, and the countdown. */
export function ReadyCard({
  title,
  isNewGame,
  children,
  ...props
}: TableProps & { title: string; isNewGame: boolean; children?: ComponentChildren }): VNode {
  const { table, frame, game, client } = props;
  const { gatherMs, players, options } = frame.state;
  const own = players[table.seat.value];
  const seconds = useSecondsLeft(gatherMs, frame.at);
  const [stockId, setStockId] = useState(picks.read()?.[game]);
  const stocks = client.stocks?.() ?? [];
  const stock = stocks.find(({ id }) => id === stockId) ?? stocks[0];
  const button = useRef<HTMLButtonElement>(null);
  useFocusAfterPause(button);

  const isAsked = isNewGame || stock !== undefined;
  const isDue = !isAsked || (seconds !== null && seconds <= LAST_SECONDS);
  const getsReady = isDue && own?.ready === false && table.isLive.value;
  useEffect(() => {
    if (getsReady) table.ready(stock?.id);
  }, [table, getsReady]);

  function pick(id: string): void {
    setStockId(id);
    picks.write({ ...picks.read(), [game]: id });
    // The server keeps the pick that came with `ready`.
    if (own?.ready) void table.ask('unready');
  }

  return (
    <section class="card party-ready" data-rules={isNewGame}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="card-body" tabIndex={0}>
        <div class="card-lead">
          <h2>{title}</h2>
          {children}
          {client.options && (
            <small class="quiet">
              {client.options.describe(JSON.parse(options), players.length)}
            </small>
          )}
          {own && stock && <StockChoice stocks={stocks} picked={stock} onPick={pick} />}
        </div>
        {isNewGame && <RulesOfTable {...props} />}
        <Lineup {...props} />
      </div>
      <div class="card-foot">
        <p class="start-status" role="timer">
          {seconds ? text().startsIn(seconds) : tableText().starting}
        </p>
        {own && isAsked && (
          <button
            ref={button}
            type="button"
            class={`button is-large ${own.ready ? '' : 'is-brass'}`}
            aria-disabled={own.ready}
            onClick={() => own.ready || table.ready(stock?.id)}
          >
            {own.ready ? text().waitingForOthers : tableText().readyButton}
          </button>
        )}
      </div>
    </section>
  );
}
