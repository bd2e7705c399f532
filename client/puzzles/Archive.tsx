import './archive.css';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { DailyAnswer, PuzzleArchive } from '../../common/puzzles.ts';
import { gameEntry } from '../games/index.ts';
import { puzzlePath } from '../paths.ts';
import { text as shared } from '../strings.ts';
import { SitePage } from '../ui/SitePage.tsx';
import { WhenLoaded } from '../ui/States.tsx';
import { PUZZLE_GAMES } from './games.ts';
import { Mark } from './Mark.tsx';
import { monthsUntil, weeksOf } from './months.ts';
import { StepButton } from './StepButton.tsx';
import { formatDate, text } from './strings.ts';
import { useArchive } from './useArchive.ts';

interface Props {
  game: string;
  today: string;
}

function Day({ game, today, date, answer }: Props & { date: string; answer?: DailyAnswer }): VNode {
  const number = Number(date.slice(-2));
  if (date > today) return <span class="quiet">{number}</span>;
  const mark = answer && text().marks[answer.correct ? 'solved' : 'missed'];
  return (
    <a href={puzzlePath(game, date)} aria-current={date === today ? 'date' : undefined}>
      <span aria-hidden="true">{number}</span>
      <span class="for-readers">
        {[formatDate(date, { dateStyle: 'long' }), mark].filter(Boolean).join(', ')}
      </span>
      {answer && <Mark isRight={answer.correct} />}
    </a>
  );
}

function Calendar({ answers, ...props }: Props & Pick<PuzzleArchive, 'answers'>): VNode {
  const { query, route } = useLocation();
  const months = monthsUntil(props.today);
  const month = months.find((name) => name === query.month) ?? (months.at(-1) as string);
  const at = months.indexOf(month);
  const weeks = weeksOf(month);
  // The month is in the address, so that the way back from a puzzle leads to it.
  const open = (name?: string): void =>
    name ? route(`${puzzlePath(props.game, 'archive')}?month=${name}`, true) : undefined;

  return (
    <div class="calendar">
      <div class="stepper">
        <StepButton
          by={-1}
          label={text().earlier}
          isOff={at === 0}
          onClick={() => open(months[at - 1])}
        />
        <select
          aria-label={text().month}
          value={month}
          onChange={({ currentTarget }) => open(currentTarget.value)}
        >
          {months.map((name) => (
            <option key={name} value={name}>
              {formatDate(`${name}-01`, { year: 'numeric', month: 'long' })}
            </option>
          ))}
        </select>
        <StepButton
          by={1}
          label={text().later}
          isOff={!months[at + 1]}
          onClick={() => open(months[at + 1])}
        />
      </div>
      <table>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                {formatDate(date, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>
                  {date.startsWith(month) && (
                    <Day {...props} date={date} answer={answers.find((own) => own.date === date)} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="calendar-key quiet">
        <Mark isRight /> {text().marks.solved} <Mark isRight={false} /> {text().marks.missed}
      </p>
    </div>
  );
}

function Figures({ answers, streak, bestStreak }: PuzzleArchive): VNode {
  const figures = {
    [text().streakNow]: streak,
    [text().bestStreak]: bestStreak,
    [text().solvedDays]: answers.filter(({ correct }) => correct).length,
  };
  return (
    <dl class="archive-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Every day's puzzle of a game, by month. */
export function Archive({ game, today }: Props): VNode {
  const { search } = location;
  const archive = useArchive(game, today);
  const title = text().puzzlesOf(gameEntry(game).text().title);
  return (
    <SitePage title={title} kind="archive">
      <h1 class="page-title">{title}</h1>
      <section class="panel">
        <nav class="tabs" aria-label={shared().games}>
          {PUZZLE_GAMES.map((name) => (
            <a
              key={name}
              href={puzzlePath(name, 'archive') + search}
              aria-current={name === game ? 'true' : undefined}
            >
              {gameEntry(name).text().title}
            </a>
          ))}
        </nav>
        <WhenLoaded fetched={archive}>
          {(loaded) => (
            <>
              <Figures {...loaded} />
              <Calendar game={game} today={today} answers={loaded.answers} />
            </>
          )}
        </WhenLoaded>
      </section>
      <div class="button-row">
        <a class="button is-brass" href={puzzlePath(game)}>
          {text().todays}
        </a>
        <a class="button" href={puzzlePath(game, 'endless')}>
          {text().endless}
        </a>
      </div>
      <p class="quiet">{text().streakRule}</p>
    </SitePage>
  );
}
