import '../table/table.css';
import './replay.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { rulesOf } from '../../common/games/index.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { gameEntry } from '../games/index.ts';
import { matchPath } from '../paths.ts';
import { codeOf, explain } from '../refusals.ts';
import { me } from '../session.ts';
import { DownloadLink } from '../shuffle/DownloadLink.tsx';
import { ShuffleCheck } from '../shuffle/ShuffleCheck.tsx';
import { text as shuffleText } from '../shuffle/strings.ts';
import { text as shared } from '../strings.ts';
import { keepFocusOffClickedButtons } from '../table/keys.ts';
import { SoundButton } from '../table/SoundButton.tsx';
import { BackToLobby, NoticePage } from '../ui/NoticePage.tsx';
import { ShareButton } from '../ui/ShareButton.tsx';
import { useTitle } from '../ui/SitePage.tsx';
import { LanguageButton, TopBar } from '../ui/TopBar.tsx';
import { framesOf } from './frames.ts';
import { type LoadedMatch, loadMatch } from './loadMatch.ts';
import { MoveLog } from './MoveLog.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { Replay } from './Replay.ts';
import { ReviewPanel } from './ReviewPanel.tsx';
import { text } from './strings.ts';

function replayOf({ record, players, client }: LoadedMatch, step: number): Replay {
  const ownSeat = players.findIndex(({ id }) => id === me.value?.id);
  const frames = framesOf(record, players);
  const isRealTime = rulesOf(record).kind === 'realTime';
  const replay = new Replay(frames, client, Math.max(0, ownSeat), isRealTime);
  replay.seek(step);
  return replay;
}

/** The step that a refresh opens on. It stays out of the address, where it would spoil a copied link. */
function useStepInHistory(replay: Replay): void {
  const step = replay.isPlaying.value ? null : replay.step.value;
  useEffect(() => {
    // Browsers limit how often the history may change, and a slider moves fast.
    const timer = setTimeout(() => {
      const url = new URL(location.href);
      url.searchParams.delete('step');
      history.replaceState({ step }, '', url);
    }, 300);
    return () => clearTimeout(timer);
  }, [step]);
}

/** The match's record, with the check of its shuffle if the game has one. */
function RecordActions({ record }: { record: MatchRecord }): VNode {
  const { shuffleName } = gameEntry(record.game);
  return (
    <div class="record-actions">
      {shuffleName ? (
        <ShuffleCheck name={shuffleName()} matchId={record.id} />
      ) : (
        <DownloadLink matchId={record.id}>{shuffleText().download}</DownloadLink>
      )}
    </div>
  );
}

function ReplayView({ match, isReview }: { match: LoadedMatch; isReview: boolean }): VNode {
  const { record, players, client } = match;
  const { query } = useRoute();
  const firstStep = useRef<number | null>(
    Number.parseInt(query.step ?? '', 10) || history.state?.step || null,
  );
  const startsPlaying = useRef(!isReview && !firstStep.current);
  const replay = useMemo(() => replayOf(match, firstStep.current ?? 1), [match]);
  const felt = useRef<HTMLElement>(null);
  const { text: about, hasReview } = gameEntry(record.game);
  const Panel = isReview ? ReviewPanel : MoveLog;
  useTitle(isReview ? shared().review : shared().replay);
  useStepInHistory(replay);

  useLayoutEffect(() => {
    if (startsPlaying.current) replay.play();
    return () => replay.close();
  }, [replay]);

  function seek(step: number): void {
    replay.seek(step);
    // On a phone the felt may be off screen.
    felt.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <div class="replay-page" data-review={isReview} onMouseDownCapture={keepFocusOffClickedButtons}>
      <TopBar>
        <h1 class="table-title quiet one-line">{`${about().title} · ${isReview ? shared().review : shared().replay}`}</h1>
        <span class="spacer" />
        <div class="bar-actions">
          <LanguageButton />
          <SoundButton />
          <ShareButton path={matchPath(record.id, isReview ? 'review' : '')} />
          {hasReview && (
            <a class="button" href={matchPath(record.id, isReview ? '' : 'review')}>
              {isReview ? shared().replay : shared().review}
            </a>
          )}
        </div>
      </TopBar>
      <main ref={felt} class="play-area">
        <client.Table
          key={replay.nearSeat.value}
          table={replay}
          overlay={null}
          controls={<PlaybackControls replay={replay} />}
        />
      </main>
      <aside class="panel commentary">
        <Panel
          matchId={record.id}
          replay={replay}
          players={players}
          client={client}
          onSeek={seek}
        />
        <RecordActions record={record} />
      </aside>
    </div>
  );
}

function Match({ id, isReview }: { id: string; isReview: boolean }): VNode {
  const [match, setMatch] = useState<LoadedMatch | { refused: string } | null>(null);

  useEffect(() => {
    if (!match) loadMatch(id).then(setMatch, (error) => setMatch({ refused: codeOf(error) }));
  }, [id, match]);

  if (!match) return <NoticePage isBusy title={text().loading} />;
  if ('record' in match)
    return (
      <ReplayView match={match} isReview={isReview && !!gameEntry(match.record.game).hasReview} />
    );
  return (
    <NoticePage title={text().failed}>
      <p class="quiet">{explain(match.refused)}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => setMatch(null)}>
          {shared().tryAgain}
        </button>
        <BackToLobby />
      </div>
    </NoticePage>
  );
}

export function ReplayPage(): VNode {
  const { id = '', view } = useRoute().params;
  return <Match key={id} id={id} isReview={view === 'review'} />;
}
