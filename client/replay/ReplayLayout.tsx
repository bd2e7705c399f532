import '../table/table.css';
import './replay.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { rulesOf } from '../../common/games/index.ts';
import { gameEntry } from '../games/index.ts';
import { me } from '../session.ts';
import { text as shared } from '../strings.ts';
import { keepFocusOffClickedButtons } from '../table/keys.ts';
import { SoundButton } from '../table/SoundButton.tsx';
import { useTitle } from '../ui/SitePage.tsx';
import { LanguageButton, TopBar } from '../ui/TopBar.tsx';
import { framesOf } from './frames.ts';
import type { LoadedMatch } from './loadMatch.ts';
import { PlaybackControls } from './PlaybackControls.tsx';
import { Replay } from './Replay.ts';
import type { PanelProps } from './ReviewPanel.tsx';

function replayOf({ record, players, client }: LoadedMatch, step: number): Replay {
  const ownSeat = players.findIndex(({ id }) => id === me.value?.id);
  const frames = framesOf(record, players);
  const isRealTime = rulesOf(record).kind === 'realTime';
  const replay = new Replay(frames, client, Math.max(0, ownSeat), isRealTime);
  replay.seek(step);
  return replay;
}

/** Opens the match at `step`, or at its start. Later values of the options change nothing. */
export function useReplay(
  match: LoadedMatch,
  options: { step: number | null; plays: boolean },
): Replay {
  const { step, plays } = useRef(options).current;
  const replay = useMemo(() => replayOf(match, step ?? 1), [match, step]);
  useLayoutEffect(() => {
    if (plays) replay.play();
    return () => replay.close();
  }, [replay, plays]);
  return replay;
}

interface Props {
  match: LoadedMatch;
  replay: Replay;
  isReview: boolean;
  /** For the top bar. */
  actions: ComponentChildren;
  /** What stands beside the table. */
  children(panel: PanelProps): ComponentChildren;
}

export function ReplayLayout({ match, replay, isReview, actions, children }: Props): VNode {
  const { record, players, client } = match;
  const felt = useRef<HTMLElement>(null);
  const title = isReview ? shared().review : shared().replay;
  useTitle(title);

  function onSeek(step: number): void {
    replay.seek(step);
    // On a phone the felt may be off screen.
    felt.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <div class="replay-page" data-review={isReview} onMouseDownCapture={keepFocusOffClickedButtons}>
      <TopBar>
        <h1 class="table-title quiet one-line">{`${gameEntry(record.game).text().title} · ${title}`}</h1>
        <span class="spacer" />
        <div class="bar-actions">
          <LanguageButton />
          <SoundButton />
          {actions}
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
        {children({ matchId: record.id, replay, players, client, onSeek })}
      </aside>
    </div>
  );
}
