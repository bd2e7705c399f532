import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DailyResult } from '../../common/puzzles.ts';
import { againIfUnanswered, callApi } from '../api.ts';
import { gameEntry } from '../games/index.ts';
import { callAsPlayer, me } from '../session.ts';
import { ensureName } from '../ui/NameDialog.tsx';
import { useLoaded } from '../useFetched.ts';
import { loadPuzzleClient } from './games.ts';
import { NoPuzzle, PuzzleView } from './PuzzleView.tsx';
import { formatDate, text } from './strings.ts';

interface Props {
  game: string;
  date: string;
  isToday: boolean;
  /** Shown in place of a puzzle that had been answered already. */
  ifAnswered?: VNode;
  /** Where to go once it is answered. `summary` is the result in a line that spoils nothing. */
  children(summary: string): ComponentChildren;
}

/** One day's puzzle. Give it a new key for another day. */
export function DailyPuzzle({ game, date, isToday, ifAnswered, children }: Props): VNode {
  const route = `puzzles/${game}/${encodeURIComponent(date)}`;
  const playerId = me.value?.id;
  const [given, setGiven] = useState<{ playerId?: string; result: DailyResult }>();
  // The position is not read again when a visitor gives their name, so their move stays on the felt.
  const puzzle = useLoaded(route, async (signal) => {
    const [puzzleClient, { position }] = await Promise.all([
      loadPuzzleClient(game),
      callApi<{ position: object }>(route, { signal }),
    ]);
    return { puzzleClient, state: puzzleClient.stateAt(position) };
  });
  // If this fails, the player can move again, and the server replies with their first answer.
  const stored = useLoaded(`${route} ${playerId}`, async (signal) =>
    playerId ? callAsPlayer<{ result: DailyResult | null }>(`${route}/result`, { signal }) : null,
  );

  async function onAnswer(action: string): Promise<DailyResult | null> {
    if (!(await ensureName())) return null;
    const sender = me.value?.id;
    const send = (): Promise<DailyResult> => callAsPlayer(route, { body: { action } });
    const result = await againIfUnanswered(send);
    setGiven({ playerId: sender, result });
    return result;
  }

  const earlier = (stored.kind === 'loaded' && stored.reply?.result) || null;
  const fresh = given && given.playerId === playerId ? given.result : null;
  if (ifAnswered && earlier && !fresh) return ifAnswered;
  if (ifAnswered && stored.kind === 'loading') return <NoPuzzle fetched={stored} />;
  if (puzzle.kind !== 'loaded') return <NoPuzzle fetched={puzzle} />;

  const result = fresh ?? earlier;
  const { title } = gameEntry(game).text();
  const day = formatDate(date, { dateStyle: 'medium' });
  const streak = isToday && result?.streak ? text().streak(result.streak) : null;
  const summary = [text().shareLine(title, day, result?.correct ?? false), streak];
  return (
    <PuzzleView
      {...puzzle.reply}
      title={`${isToday ? text().todays : text().puzzleOf(title)} · ${day}`}
      solution={result}
      news={streak}
      onAnswer={onAnswer}
    >
      {children(summary.filter(Boolean).join(' · '))}
    </PuzzleView>
  );
}
