import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { gameEntry } from '../games/index.ts';
import { puzzlePath } from '../paths.ts';
import { text as shared } from '../strings.ts';
import { BackToLobby, NoticePage } from '../ui/NoticePage.tsx';
import { ShareButton } from '../ui/ShareButton.tsx';
import { Archive } from './Archive.tsx';
import { DailyPuzzle } from './DailyPuzzle.tsx';
import { EndlessPuzzles } from './EndlessPuzzles.tsx';
import { PUZZLE_GAMES } from './games.ts';
import { PuzzleFrame } from './PuzzleFrame.tsx';
import { text } from './strings.ts';
import { useOwnDate } from './useOwnDate.ts';

interface Props {
  game: string;
  /** As for `puzzlePath`. */
  which: string;
}

function Modes({ game, which }: Props): VNode {
  const modes = { '': text().today, endless: text().endless, archive: text().archive };
  const current = which in modes ? which : null;
  return (
    <nav class="puzzle-modes" aria-label={text().puzzles}>
      {Object.entries(modes).map(([mode, label]) => (
        <a
          key={mode}
          class="button is-plain"
          href={puzzlePath(game, mode)}
          aria-current={mode === current ? 'page' : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

/** After today's puzzle comes the next game's, and after another day's the archive. */
function OnwardLinks({
  game,
  date,
  isToday,
}: {
  game: string;
  date: string;
  isToday: boolean;
}): VNode {
  const other = PUZZLE_GAMES[(PUZZLE_GAMES.indexOf(game) + 1) % PUZZLE_GAMES.length] as string;
  return (
    <>
      <a class="button is-extra" href={puzzlePath(game, 'endless')}>
        {text().endless}
      </a>
      <a
        class={`button ${isToday ? 'is-extra' : 'is-brass'}`}
        href={`${puzzlePath(game, 'archive')}?month=${date.slice(0, 7)}`}
      >
        {text().archive}
      </a>
      {isToday && (
        <a class="button is-brass" href={puzzlePath(other)}>
          {text().puzzleOf(gameEntry(other).text().title)}
        </a>
      )}
    </>
  );
}

export function PuzzlePage(): VNode {
  const { game = '', which = '' } = useRoute().params;
  const today = useOwnDate();
  if (!PUZZLE_GAMES.includes(game)) {
    return (
      <NoticePage title={shared().noSuchPage}>
        <BackToLobby />
      </NoticePage>
    );
  }
  if (which === 'archive') return <Archive game={game} today={today} />;

  const date = which || today;
  const isToday = date === today;
  return (
    <PuzzleFrame
      title={text().puzzlesOf(gameEntry(game).text().title)}
      links={<Modes game={game} which={isToday ? '' : which} />}
    >
      {which === 'endless' ? (
        <EndlessPuzzles key={game} game={game} />
      ) : (
        <DailyPuzzle key={`${game} ${date}`} game={game} date={date} isToday={isToday}>
          {(line) => (
            <>
              <ShareButton path={puzzlePath(game, date)} message={{ ...text().share, line }} />
              <OnwardLinks game={game} date={date} isToday={isToday} />
            </>
          )}
        </DailyPuzzle>
      )}
    </PuzzleFrame>
  );
}
