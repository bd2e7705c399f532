import '../table/table.css';
import './puzzles.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../refusals.ts';
import type { GameClient } from '../table/GameClient.ts';
import { keepFocusOffClickedButtons, useFocusAfterPause } from '../table/keys.ts';
import { text as tableText } from '../table/strings.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Failed, Loading } from '../ui/States.tsx';
import type { Fetched } from '../useFetched.ts';
import { Mark } from './Mark.tsx';
import { text } from './strings.ts';
import { type Puzzle, usePuzzleTable } from './usePuzzleTable.ts';

interface Props extends Puzzle {
  title: string;
  /** The action that was taken in the match that the position is from. */
  played?: string;
  /** A few words beside the verdict, such as the streak. */
  news?: string | null;
  /** Where to go once the puzzle is answered. */
  children: ComponentChildren;
}

function RulesButton({ client }: { client: GameClient }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button puzzle-rules" onClick={() => setOpen(true)}>
        {tableText().rules}
      </button>
      {isOpen && (
        <Dialog title={tableText().rules} onClose={() => setOpen(false)}>
          <client.Rules turnMs={client.turnMs} options={{}} hasRewards={false} />
        </Dialog>
      )}
    </>
  );
}

function Onward({ children }: { children: ComponentChildren }): VNode {
  const row = useRef<HTMLDivElement>(null);
  const main = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    main.current = row.current?.querySelector('.is-brass') ?? null;
  });
  useFocusAfterPause(main);
  return (
    <div ref={row} class="puzzle-onward button-row">
      {children}
    </div>
  );
}

/** A puzzle on its game's felt, with the prompt or the solution. It fills a `.puzzle-page`. */
export function PuzzleView({ title, played, news, children, ...puzzle }: Props): VNode {
  const { puzzleClient, state, solution } = puzzle;
  const { client, Chances } = puzzleClient;
  const { table, isChecking, wasAnsweredBefore } = usePuzzleTable(puzzle);
  const answer = solution && { state, solution, played };

  return (
    <main
      class="puzzle"
      data-answered={answer !== null}
      onMouseDownCapture={keepFocusOffClickedButtons}
    >
      <section class="puzzle-text">
        <h1>{title}</h1>
        <div class="puzzle-words" role="status">
          {solution ? (
            <p class="puzzle-verdict">
              <Mark isRight={solution.correct} />
              <strong>{solution.correct ? text().right : text().wrong}</strong>{' '}
              {news && <span class="tag">{news}</span>}
            </p>
          ) : (
            <p class="puzzle-prompt" data-checking={isChecking}>
              <span>{puzzleClient.prompt()}</span>
              {isChecking && <span class="quiet">{text().checking}</span>}
            </p>
          )}
          {answer && wasAnsweredBefore && <p class="quiet">{text().firstCounts}</p>}
          {answer?.solution.why && (
            <p class="puzzle-why">{puzzleClient.explain(answer.solution.why, answer)}</p>
          )}
        </div>
        {answer ? <Chances {...answer} table={table} /> : <RulesButton client={client} />}
      </section>
      <div class="play-area">
        <client.Table table={table} overlay={null} controls={answer ? <span /> : undefined} />
      </div>
      {answer && <Onward>{children}</Onward>}
    </main>
  );
}

/** Stands in for a puzzle that has not arrived. */
export function NoPuzzle({ fetched }: { fetched: Fetched<unknown> }): VNode {
  return (
    <main class="no-puzzle">
      {fetched.kind === 'failed' ? (
        <Failed
          message={explain(fetched.code)}
          retry={fetched.code === 'no_such_puzzle' ? undefined : fetched.retry}
        />
      ) : (
        <Loading />
      )}
    </main>
  );
}
